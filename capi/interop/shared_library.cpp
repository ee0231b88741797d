#include "interop/shared_library.hpp"

#include <ATen/Version.h>
#include <atg/callable.h>
#include <dlfcn.h>

#include <filesystem>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "io/input_file.hpp"

namespace libatg {
namespace {

// Never closed: LibTorch keeps pointers into it.
bool load_library(const std::filesystem::path& path) {
  return dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE) != nullptr;
}

}  // namespace

// A failure is no error here: a library that does need it will fail to load, and name it.
void load_umbrella_library() {
  if (Dl_info torch_cpu{}; dladdr(reinterpret_cast<void*>(&at::show_config), &torch_cpu) != 0) {
    const std::filesystem::path beside = torch_cpu.dli_fname;
    load_library((beside.parent_path() / "libtorch").replace_extension(beside.extension()));
  }
}

}  // namespace libatg

using namespace libatg;

atg_error atg_extension_load(const char* path) {
  return guarded(__func__, [&] {
    const InputFile file{std::string(arg::string(path, "path"))};
    load_umbrella_library();
    // dlopen would search for a name that has no slash.
    if (!load_library(std::filesystem::absolute(file.path()))) {
      fail(ATG_ERR_BAD_FILE, dlerror(), "; it must be a shared library built for this LibTorch");
    }
  });
}
