#include "boundary/observer.hpp"

#include <ATen/core/TensorBody.h>

#include "boundary/errors.hpp"

namespace libatg {

void show_observer(c10::TensorImpl* tensor) {
  using Pointer = c10::intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>;
  if (CallObserver* observer = observer_or_null())
    observer->given(at::Tensor(Pointer::reclaim_copy(tensor)));
}

void refuse_if_recording(const char* what) {
  if (is_recording()) fail(ATG_ERR_UNSUPPORTED, what, " cannot be recorded");
}

}  // namespace libatg
