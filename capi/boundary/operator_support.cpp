#include "boundary/operator_support.hpp"

#include "boundary/torch_version.hpp"

namespace libatg {

c10::List<std::optional<at::Tensor>> pass::boxed(
    const std::vector<std::optional<at::Tensor>>& list) {
  return c10::List<std::optional<at::Tensor>>(list);
}

void drift::refuse_operator(const char* reason) {
  fail(ATG_ERR_UNSUPPORTED, "not available with LibTorch ", torch_version_built(), ", where ",
       reason);
}

void drift::refuse_none(const char* name) {
  fail(ATG_ERR_UNSUPPORTED, name, " must be given with LibTorch ", torch_version_built());
}

void drift::refuse_non_default(const char* name) {
  fail(ATG_ERR_UNSUPPORTED, "LibTorch ", torch_version_built(), " has no argument ", name,
       ", so it must be left at its default");
}

}  // namespace libatg
