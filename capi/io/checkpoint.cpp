#include <atg/checkpoint.h>

#include "io/safetensors.hpp"
#include "private/arguments.hpp"
#include "private/call.hpp"
#include "private/enums.hpp"

using namespace libatg;

atg_error atg_checkpoint_load(atg_tensor_list* result, const char* path, atg_device device) {
  const auto body = [&] {
    const c10::Device where = arg::device_or_cpu(device, "device");
    const InputFile file{std::string(arg::string(path, "path"))};
    return load_safetensors(file, where);
  };
  return guarded(__func__, body, result);
}

atg_error atg_checkpoint_save(atg_tensor_list tensors, const char* path) {
  return guarded(__func__, [&] {
    const Pinned<TensorList> list(tensors, "tensors");
    save_safetensors(*list, std::string(arg::string(path, "path")));
  });
}
