// Loading this makes LibTorch end every CPU block at an unreadable page, so that a kernel which
// steps past a tensor crashes, where it would otherwise read or write its neighbour in silence.
#include <c10/core/CPUAllocator.h>
#include <c10/util/Logging.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace {

// Before each block, to show writes below its start.
constexpr size_t kMargin = 256;
// As an index or a size, it is far out of range.
constexpr char kPoison = 0x5a;
// Keeps absurd sizes quick.
constexpr size_t kLargestBlock = 16 << 20;

class Blocks {
 public:
  void* take(size_t nbytes) {
    const std::scoped_lock lock(mutex_);
    std::vector<char*>& spare = spare_ends_[span_of(nbytes)];
    if (spare.empty()) spare.push_back(map_guarded(span_of(nbytes)));
    char* data = spare.back() - nbytes;
    spare.pop_back();
    std::fill(data - kMargin, data + nbytes, kPoison);
    sizes_[data] = nbytes;
    return data;
  }

  void give_back(char* data) {
    const std::scoped_lock lock(mutex_);
    if (data[-1] != kPoison || !std::equal(data - kMargin, data - 1, data - kMargin + 1))
      std::abort();
    const size_t nbytes = sizes_.extract(data).mapped();
    spare_ends_[span_of(nbytes)].push_back(data + nbytes);
  }

 private:
  static size_t span_of(size_t nbytes) {
    size_t span = getpagesize();
    while (span < nbytes + kMargin) span *= 2;
    return span;
  }

  // Gives the end of `span` usable bytes, which have a wide unreadable stretch on each side.
  static char* map_guarded(size_t span) {
    constexpr size_t kGuard = 1 << 18;
    void* start = mmap(nullptr, span + 2 * kGuard, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    char* usable = static_cast<char*>(start) + kGuard;
    if (mprotect(usable, span, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
    return usable + span;
  }

  std::mutex mutex_;
  std::map<size_t, std::vector<char*>> spare_ends_;
  std::unordered_map<char*, size_t> sizes_;
};

// Never destroyed: tensors outlive static objects.
Blocks& blocks = *new Blocks;

void free_block(void* data) {
  if (data != nullptr) blocks.give_back(static_cast<char*>(data));
}

struct GuardAllocator final : c10::Allocator {
  GuardAllocator() {
    c10::SetCPUAllocator(this);
    // Most spoilt calls fail, and recording where takes much of their time.
    c10::SetStackTraceFetcher([] { return std::string(); });
  }

  c10::DataPtr allocate(size_t nbytes) override {
    if (nbytes > kLargestBlock) throw std::bad_alloc();
    void* data = nbytes > 0 ? blocks.take(nbytes) : nullptr;
    return {data, data, free_block, c10::kCPU};
  }

  c10::DeleterFnPtr raw_deleter() const override { return free_block; }

  void copy_data(void* destination, const void* source, size_t count) const override {
    default_copy_data(destination, source, count);
  }
};

[[maybe_unused]] const GuardAllocator* const installed = new GuardAllocator;

}  // namespace
