#include "boundary/guard_keys.hpp"

#include <atomic>

namespace libatg {
namespace {

constinit std::atomic<bool> sparse_indices_shared{false};

}  // namespace

void inspect_operators() { c10::impl::tls_set_dispatch_key_included(kInspectionKey, true); }

void inspect_kept_tensors() {
  if (sparse_indices_shared.load(std::memory_order_relaxed)) inspect_operators();
}

void note_shared_sparse_indices() { sparse_indices_shared.store(true, std::memory_order_relaxed); }

WithoutKeys::WithoutKeys(c10::DispatchKeySet keys) {
  c10::impl::PODLocalDispatchKeySet& local = c10::impl::raw_local_dispatch_key_set;
  removed_ = local.included() & keys;
  local.set_included(local.included() - removed_);
}

WithoutKeys::~WithoutKeys() {
  c10::impl::PODLocalDispatchKeySet& local = c10::impl::raw_local_dispatch_key_set;
  local.set_included(local.included() | removed_);
}

}  // namespace libatg
