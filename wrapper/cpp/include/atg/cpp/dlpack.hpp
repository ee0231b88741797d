// Wraps <atg/dlpack.h>. It works with the dlpack.h of any library, or with none.
#pragma once

#include <atg/cpp/released.hpp>

struct DLManagedTensorVersioned;

namespace atg {

struct DlpackDeleter {
  void operator()(DLManagedTensorVersioned* managed) const noexcept { atg_dlpack_delete(managed); }
};

/// Owns a DLPack tensor. `release()` hands it to another library.
using Dlpack = std::unique_ptr<DLManagedTensorVersioned, DlpackDeleter>;

inline Dlpack dlpack_export(const Tensor& tensor) {
  return Dlpack(static_cast<DLManagedTensorVersioned*>(dlpack_export_pointer(tensor)));
}

/// Leaves `managed` empty, unless it throws.
inline Tensor dlpack_import(Dlpack&& managed, bool allow_read_only = false) {
  Tensor tensor = dlpack_import_pointer(managed.get(), allow_read_only);
  managed.release();  // NOLINT(bugprone-unused-return-value): the tensor owns it now.
  return tensor;
}

}  // namespace atg
