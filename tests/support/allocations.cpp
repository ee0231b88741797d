#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

constinit thread_local uint64_t count = 0;
constinit thread_local uint64_t limit = UINT64_MAX;

}  // namespace

uint64_t support::allocation_count() { return count; }
void support::fail_allocations_after(uint64_t successes) { limit = count + successes; }
void support::restore_allocations() { limit = UINT64_MAX; }

void* operator new(size_t size) {
  void* block = count++ < limit ? std::malloc(size) : nullptr;
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, size_t /*size*/) noexcept { std::free(block); }
