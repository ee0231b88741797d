#include "boundary/objects.hpp"

#include <c10/core/TensorImpl.h>

#include <atomic>

#include "boundary/background.hpp"
#include "boundary/call.hpp"
#include "boundary/errors.hpp"
#include "boundary/hot.hpp"

namespace libatg {
namespace {

constinit std::atomic<uint64_t> stale_releases{0};

// In the order of Kind, which starts at 1.
constexpr const char* kCTypes[] = {
    "atg_tensor",          "atg_tensor_list", "atg_error",
    "atg_string",          "atg_generator",   "atg_notice_queue",
    "atg_prepared_layer",  "atg_optimizer",   "atg_autograd_context",
    "atg_callable",        "atg_value",       "atg_module",
    "atg_cuda_stream",     "atg_cuda_event",  "atg_cuda_graph",
    "atg_process_group",   "atg_work",        "atg_gradient_hook",
    "atg_gradient_scaler", "atg_recording",
};

// Null for a number that is no kind.
const char* c_type_of(Kind kind) {
  const size_t index = static_cast<size_t>(kind) - 1;
  return index < std::size(kCTypes) ? kCTypes[index] : nullptr;
}

using TensorPointer = c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;

// A stored gradient can have one of its own, and so on. Destructors would recurse down the chain.
[[gnu::noinline]] void release_gradients(TensorPointer tensor) {
  while (tensor && tensor.use_count() == 1 && tensor.weak_use_count() == 1 &&
         tensor->autograd_meta() != nullptr) {
    tensor = tensor->mutable_grad().unsafeReleaseIntrusivePtr();
  }
}

[[gnu::always_inline]] inline void release(void* handle) {
  if (handle == nullptr || release_handle(handle) || handle == out_of_memory_error()) return;
  stale_releases.fetch_add(1, std::memory_order_relaxed);
}

}  // namespace

void destroy_payload(Kind kind, void* payload) noexcept {
  if (kind == Kind::tensor) [[likely]] {
    auto tensor = TensorPointer::reclaim(static_cast<c10::TensorImpl*>(payload));
    if (tensor->autograd_meta() != nullptr) release_gradients(std::move(tensor));
  } else {
    destroy_object(static_cast<Object*>(payload));
  }
}

[[gnu::cold, gnu::noinline]] void refuse_handle(const void* handle, Kind expected,
                                                const char* name) {
  if (handle == nullptr) refuse(name, " is NULL");
  const char* claimed = c_type_of(claimed_kind(handle));
  if (claimed == nullptr) fail(ATG_ERR_INVALID_HANDLE, name, " is not a handle");
  if (claimed_kind(handle) != expected) {
    fail(ATG_ERR_INVALID_HANDLE, name, " is an ", claimed, ", not an ", c_type_of(expected));
  }
  fail(ATG_ERR_INVALID_HANDLE, name, " was already released, or was never a handle");
}

}  // namespace libatg

using namespace libatg;

ATG_HOT void atg_release(void* handle) { release(handle); }

void atg_release_without_waiting(void* handle) {
  const NoWaiting scope;
  release(handle);
}

uint64_t atg_live_handles() { return live_handle_count(); }

uint64_t atg_stale_releases() { return stale_releases.load(std::memory_order_relaxed); }

atg_error atg_string_data(const char** result, size_t* result_nbytes, atg_string self) {
  const auto body = [&] {
    const Pinned<String> string(self, "self");
    return std::tuple(string->text.c_str(), string->text.size());
  };
  return guarded(__func__, body, result, result_nbytes);
}
