#include <atg/device.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/VirtualGuardImpl.h>
#include <c10/util/flat_hash_map.h>

#include <array>
#include <atomic>
#include <limits>
#include <mutex>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/hot.hpp"
#include "boundary/immortal.hpp"

namespace libatg {
namespace {

// Counting a smaller block would cost a third of the operator that makes it.
constexpr size_t kSmallestCounted = 256;

constinit std::atomic<bool> counting{false};
constinit std::atomic<uint64_t> counted_bytes{0};

// Counts what the CPU allocator before it gives out. Sizes are kept in a table and not in a header
// or context, because oneDNN's raw allocations need pointer and context to stay equal.
class CountingAllocator final : public c10::Allocator {
 public:
  CountingAllocator() : inner_(c10::GetCPUAllocator()) {}

  ATG_HOT c10::DataPtr allocate(size_t bytes) override {
    c10::DataPtr block = inner_->allocate(bytes);
    if (bytes >= kSmallestCounted) remember(block, bytes);
    return block;
  }

  c10::DeleterFnPtr raw_deleter() const override {
    return inner_->raw_deleter() != nullptr ? free_block : nullptr;
  }

  void copy_data(void* to, const void* from, size_t bytes) const override {
    inner_->copy_data(to, from, bytes);
  }

 private:
  struct Block {
    size_t bytes;
    c10::DeleterFnPtr deleter;
  };

  struct alignas(128) Shard {
    std::mutex mutex;
    ska::flat_hash_map<void*, Block> blocks;
  };

  Shard& shard_of(void* context) {
    constexpr int kAlignmentBits = 6;
    return shards_[(reinterpret_cast<uintptr_t>(context) >> kAlignmentBits) % shards_.size()];
  }

  [[gnu::noinline]] void remember(c10::DataPtr& block, size_t bytes) {
    const c10::DeleterFnPtr deleter = block.get_deleter();
    Shard& shard = shard_of(block.get_context());
    const std::lock_guard lock(shard.mutex);
    shard.blocks[block.get_context()] = {bytes, deleter};
    if (block.compare_exchange_deleter(deleter, free_block)) counted_bytes += bytes;
  }

  c10::DeleterFnPtr forget(void* context) {
    Shard& shard = shard_of(context);
    const std::lock_guard lock(shard.mutex);
    const auto found = shard.blocks.find(context);
    // A raw block that is small, or from before counting began.
    if (found == shard.blocks.end()) return inner_->raw_deleter();
    const Block block = found->second;
    shard.blocks.erase(found);
    counted_bytes -= block.bytes;
    return block.deleter;
  }

  static void free_block(void* context) { immortal<CountingAllocator>().forget(context)(context); }

  c10::Allocator* inner_;
  std::array<Shard, 17> shards_;
};

void start_counting() {
  static std::once_flag once;
  std::call_once(once, [] {
    c10::SetCPUAllocator(&immortal<CountingAllocator>(), std::numeric_limits<uint8_t>::max());
    counting.store(true);
  });
}

uint64_t accelerator_live_bytes(c10::Device device) {
  if (!c10::impl::hasDeviceGuardImpl(device.type())) {
    fail(ATG_ERR_UNSUPPORTED, "this LibTorch was built without support for ", device);
  }
  c10::DeviceAllocator* allocator = c10::getDeviceAllocator(device.type());
  if (!allocator->initialized()) return 0;
  if (!device.has_index()) device = c10::impl::VirtualGuardImpl(device.type()).getDevice();
  const auto all_pools = static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE);
  return allocator->getDeviceStats(device.index()).allocated_bytes[all_pools].current;
}

[[gnu::noinline]] uint64_t live_bytes_on(atg_device device) {
  const c10::Device where = arg::device(device, "device");
  if (!where.is_cpu()) return where.is_meta() ? 0 : accelerator_live_bytes(where);
  start_counting();
  return counted_bytes.load();
}

}  // namespace
}  // namespace libatg

using namespace libatg;

// A host may ask before every operator.
ATG_HOT atg_error atg_device_live_bytes(uint64_t* result, atg_device device) {
  const auto body = [&] {
    return device == ATG_CPU && counting.load() ? counted_bytes.load() : live_bytes_on(device);
  };
  return run_call(__func__, body, result);
}
