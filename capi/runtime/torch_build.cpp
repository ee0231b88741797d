// What the LibTorch in the process was built with.
#include <ATen/Context.h>
#include <atg/runtime.h>

#include <algorithm>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"

namespace libatg {
namespace {

struct Part {
  std::string_view name;
  bool (*is_present)();
  long (*version)() = nullptr;
};

constexpr Part kParts[] = {
    {"cuda", at::Context::hasCUDA},
    {"cudart", at::Context::hasCUDART, at::Context::versionCUDART},
    {"cudnn", at::Context::hasCuDNN, at::Context::versionCuDNN},
    {"cusolver", at::Context::hasCuSOLVER},
    {"hip", at::Context::hasHIP},
    {"ipu", at::Context::hasIPU},
    {"lapack", at::Context::hasLAPACK},
    {"lazy", at::Context::hasLazy},
    {"magma", at::Context::hasMAGMA},
    {"mkl", at::Context::hasMKL},
    {"mkldnn", at::Context::hasMKLDNN},
    {"mps", at::Context::hasMPS},
    {"openmp", at::Context::hasOpenMP},
    {"xla", at::Context::hasXLA},
};

const Part& part_named(const char* name) {
  const Part* found = std::ranges::find(kParts, arg::string(name, "part"), &Part::name);
  if (found == std::end(kParts)) refuse("LibTorch has no part called \"", name, "\"");
  return *found;
}

std::string engine_name(at::QEngine engine) {
  std::string name = c10::toString(engine);
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return engine == at::kNoQEngine ? "none" : name;
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_torch_has(bool* result, const char* part) {
  return guarded(__func__, [&] { return part_named(part).is_present(); }, result);
}

atg_error atg_torch_part_version(int64_t* result, const char* part) {
  const auto body = [&] {
    const Part& found = part_named(part);
    if (found.version == nullptr) refuse("\"", part, "\" has no version; cudart and cudnn do");
    if (!found.is_present()) fail(ATG_ERR_UNSUPPORTED, "this LibTorch was built without ", part);
    return int64_t{found.version()};
  };
  return guarded(__func__, body, result);
}

atg_error atg_torch_quantized_engine(atg_string* result) {
  return guarded(__func__, [] { return engine_name(at::globalContext().qEngine()); }, result);
}

atg_error atg_torch_set_quantized_engine(const char* name) {
  return guarded(__func__, [&] {
    const std::string_view wanted = arg::string(name, "name");
    std::string others;
    for (const at::QEngine engine : at::Context::supportedQEngines()) {
      if (engine_name(engine) == wanted) return at::globalContext().setQEngine(engine);
      others += " " + engine_name(engine);
    }
    fail(ATG_ERR_UNSUPPORTED, "this LibTorch has no engine \"", wanted, "\"; it has:", others);
  });
}
