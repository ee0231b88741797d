#include <atg/checkpoint.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/guard_keys.hpp"
#include "io/safetensors.hpp"
#include "io/torch_save.hpp"

using namespace libatg;

atg_error atg_checkpoint_load(atg_tensor_list* result, const char* path, atg_device device) {
  const auto body = [&] {
    const c10::Device where = arg::device_or_cpu(device, "device");
    return with_input_file(arg::string(path, "path"), [&](const InputFile& file) {
      const FileFormat format = file.format();
      if (format == FileFormat::safetensors) return load_safetensors(file, where);
      return format == FileFormat::zip ? load_torch_zip(file, where)
                                       : load_torch_legacy(file, where);
    });
  };
  return guarded(__func__, body, result);
}

atg_error atg_checkpoint_save(atg_tensor_list tensors, const char* path) {
  return guarded(__func__, [&] {
    const Pinned<TensorList> list(tensors, "tensors");
    inspect_kept_tensors();
    save_safetensors(*list, std::string(arg::string(path, "path")));
  });
}
