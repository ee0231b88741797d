// The two dispatch keys through which capi/preconditions sees operators, whatever calls them. A
// thread has them only inside a libatg call, so other users of LibTorch never meet a guard.
// LibTorch passes a thread's keys on to autograd's threads and TorchScript's.
#pragma once

#include <c10/core/TensorImpl.h>
#include <c10/core/impl/LocalDispatchKeySet.h>

#include "boundary/observer.hpp"

namespace libatg {

// LibTorch reserves these two for tests. It has no kernel for them, and they come before autograd.

// On throughout a call. Only the operators with a rule in preconditions.txt have a kernel for it.
inline constexpr c10::DispatchKey kRuleKey = c10::DispatchKey::TESTING_ONLY_GenericWrapper;
// On where a call asks for it. Every operator is then inspected, but not those that it calls.
inline constexpr c10::DispatchKey kInspectionKey = c10::DispatchKey::TESTING_ONLY_GenericMode;

inline constexpr c10::DispatchKeySet kGuardKeys =
    c10::DispatchKeySet(kRuleKey) | c10::DispatchKeySet(kInspectionKey);

inline constexpr c10::DispatchKeySet kSparseKeys = c10::sparse_ks | c10::sparse_csr_ks;

// Gives the dispatcher the kernels for both keys, once. capi/preconditions defines it.
void register_guards();

// Turns inspection on until the libatg call ends. It costs each operator a boxed call.
[[gnu::cold]] void inspect_operators();
// For a function that checks its sparse argument's indices itself.
inline void stop_inspecting() { c10::impl::tls_set_dispatch_key_included(kInspectionKey, false); }

// A handle's tensor. Sparse ones are checked wherever they are used: see preconditions/sparse.hpp.
// A recording hears of each.
inline c10::TensorImpl* inspected_if_sparse(void* payload) {
  auto* tensor = static_cast<c10::TensorImpl*>(payload);
  if (tensor->key_set().has_any(kSparseKeys)) inspect_operators();
  if (observer_or_null() != nullptr) show_observer(tensor);
  return tensor;
}

// For a call that uses tensors that it was not given, such as saved ones and gradients. They need
// inspecting only once a host has been able to write to some sparse tensor's indices.
void inspect_kept_tensors();
void note_shared_sparse_indices();

// Turns keys off for a scope.
class WithoutKeys {
 public:
  explicit WithoutKeys(c10::DispatchKeySet keys);
  ~WithoutKeys();
  WithoutKeys(const WithoutKeys&) = delete;
  WithoutKeys& operator=(const WithoutKeys&) = delete;

 private:
  c10::DispatchKeySet removed_;
};

}  // namespace libatg
