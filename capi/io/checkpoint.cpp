#include <atg/checkpoint.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/options_struct.hpp"
#include "io/list_annotations.hpp"
#include "io/load.hpp"
#include "io/replacing_file.hpp"
#include "io/write/writers.hpp"

namespace libatg {
namespace {

LoadRequest load_request(arg::List<const char*> names, const atg_checkpoint_options* given) {
  const atg_checkpoint_options options = read_options(given, {}, "options");
  LoadRequest request{arg::device_or_cpu(options.device, "options->device"),
                      arg::flag(options.mapped, "options->mapped")};
  if (const auto list = arg::optional_elements(names, "names")) {
    request.names.emplace();
    for (const char* name : *list)
      request.names->emplace_back(arg::string(name, "an element of names"));
  }
  return request;
}

Writer writer_of(atg_checkpoint_format format) {
  if (format == ATG_DEFAULT || format == ATG_CHECKPOINT_FORMAT_SAFETENSORS)
    return write_safetensors;
  if (format == ATG_CHECKPOINT_FORMAT_PT) return write_pt;
  if (format == ATG_CHECKPOINT_FORMAT_NPZ) return write_npz;
  if (format == ATG_CHECKPOINT_FORMAT_OT) return write_ot;
  refuse("format is ", format, ", which is not an atg_checkpoint_format");
}

void save_file(atg_tensor_list tensors, const char* path, Writer write) {
  const Pinned<TensorList> list(tensors, "tensors");
  const std::string target(arg::string(path, "path"));
  const ToSave contents = to_save(*list);
  ReplacingFile file(target);
  write(contents, file);
  file.commit();
}

std::string utf8_argument(const char* text, const char* name) {
  const std::string_view given = arg::string(text, name);
  if (valid_text_bytes(given) != given.size()) refuse(name, " is not UTF-8: ", in_quotes(given));
  return std::string(given);
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_checkpoint_load(atg_tensor_list* result, const char* path, atg_device device) {
  const auto body = [&] {
    const LoadRequest request{arg::device_or_cpu(device, "device")};
    return load_checkpoint(std::string(arg::string(path, "path")), request);
  };
  return guarded(__func__, body, result);
}

atg_error atg_checkpoint_load_file(atg_tensor_list* result, const char* path,
                                   const char* const* names, size_t names_len,
                                   const atg_checkpoint_options* options) {
  const auto body = [&] {
    const LoadRequest request = load_request({names, names_len}, options);
    return load_checkpoint(std::string(arg::string(path, "path")), request);
  };
  return guarded(__func__, body, result);
}

atg_error atg_checkpoint_load_memory(atg_tensor_list* result, const void* data, size_t nbytes,
                                     const char* const* names, size_t names_len,
                                     const atg_checkpoint_options* options) {
  const auto body = [&] {
    const LoadRequest request = load_request({names, names_len}, options);
    if (request.mapped) refuse("options->mapped is 1, but only a file can be mapped");
    return load_checkpoint(InputFile(data, nbytes), request);
  };
  return guarded(__func__, body, result);
}

atg_error atg_checkpoint_save(atg_tensor_list tensors, const char* path) {
  return guarded(__func__, [&] { save_file(tensors, path, write_safetensors); });
}

atg_error atg_checkpoint_save_file(atg_tensor_list tensors, const char* path,
                                   atg_checkpoint_format format) {
  return guarded(__func__, [&] { save_file(tensors, path, writer_of(format)); });
}

atg_error atg_checkpoint_save_memory(atg_string* result, atg_tensor_list tensors,
                                     atg_checkpoint_format format) {
  const auto body = [&] {
    const Pinned<TensorList> list(tensors, "tensors");
    MemoryOutput output;
    writer_of(format)(to_save(*list), output);
    return std::move(output.bytes);
  };
  return guarded(__func__, body, result);
}

atg_error atg_tensor_list_with_metadata(atg_tensor_list* result, atg_tensor_list self,
                                        const char* const* keys, const char* const* values,
                                        size_t values_len) {
  const auto body = [&] {
    const Pinned<TensorList> list(self, "self");
    arg::check_list(keys, values_len, "keys");
    arg::check_list(values, values_len, "values");
    const auto annotations = std::make_shared<Annotations>(annotations_of(*list));
    annotations->metadata.clear();
    for (size_t i = 0; i < values_len; ++i) {
      const auto [entry, is_new] =
          annotations->metadata.emplace(utf8_argument(keys[i], "an element of keys"),
                                        utf8_argument(values[i], "an element of values"));
      if (!is_new) refuse("keys has ", in_quotes(entry->first), " twice");
    }
    std::vector<std::string> names(list->tensors().size());
    for (size_t i = 0; i < names.size(); ++i) names[i] = list->name(i);
    return std::make_unique<TensorList>(list->tensors(), std::move(names), annotations);
  };
  return guarded(__func__, body, result);
}
