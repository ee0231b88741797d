#include "interop/module.hpp"

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/options_struct.hpp"
#include "io/parse/bad_file.hpp"
#include "io/replacing_file.hpp"

namespace libatg {
namespace {

std::unique_ptr<Callable> own_method(const Module& model, const std::string& name) {
  const std::vector<std::string> names = model.method_names();
  if (std::ranges::count(names, name) == 0) {
    refuse("the module has no method \"", name, "\"; it has: ", c10::Join(", ", names));
  }
  return model.method(name);
}

// It becomes the name of a zip file's member, which someone may unpack.
std::string extra_file_name(std::string_view name) {
  // LibTorch's reader cuts a longer path, which also has the archive's folder.
  constexpr size_t kMaxBytes = 255;
  const std::string parts = '/' + std::string(name) + '/';
  if (name.size() > kMaxBytes || valid_text_bytes(name) != name.size() ||
      parts.find("//") != parts.npos || parts.find("/../") != parts.npos) {
    refuse("name is ", in_quotes(name), ", not a relative path of up to ", kMaxBytes,
           " bytes of UTF-8");
  }
  return std::string(name);
}

}  // namespace

std::unique_ptr<Callable> find_method(const Module& model, const std::string& path) {
  const size_t dot = path.rfind('.');
  if (dot == path.npos) return own_method(model, path);
  return own_method(*model.submodule(path.substr(0, dot)), path.substr(dot + 1));
}

atg_module_options read_module_options(const atg_module_options* given) {
  const atg_module_options options = read_options(given, {}, "options");
  arg::flag(options.unoptimized, "options->unoptimized");
  arg::flag(options.exact, "options->exact");
  arg::flag(options.int8, "options->int8");
  arg::flag(options.own_tensors, "options->own_tensors");
  return options;
}

void rethrow_as_bad_file() {
  try {
    throw;
  } catch (const c10::NotImplementedError&) {
    throw;
  } catch (const c10::OutOfMemoryError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const c10::Error& error) {
    if (status_of_wording(error.msg(), ATG_OK) != ATG_OK) throw;
    reject(error.msg());
  } catch (const std::exception& error) {
    if (status_of_wording(error.what(), ATG_OK) != ATG_OK) throw;
    reject(error.what());
  }
}

}  // namespace libatg

using namespace libatg;

atg_error atg_module_methods(atg_value* result, atg_module self) {
  const auto body = [&] {
    std::vector<Value> names;
    for (const std::string& name : Pinned<Module>(self, "self")->method_names())
      names.emplace_back(name);
    return boxed(Value::container(ATG_VALUE_LIST, std::move(names)));
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_method(atg_callable* result, atg_module self, const char* name) {
  const auto body = [&] {
    return find_method(*Pinned<Module>(self, "self"), std::string(arg::string(name, "name")));
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_attribute(atg_value* result, atg_module self, const char* name) {
  const auto body = [&] {
    const Pinned<Module> model(self, "self");
    std::optional<Value> value = model->attribute(std::string(arg::string(name, "name")));
    if (!value) refuse("the module has no attribute \"", name, "\"");
    return boxed(std::move(*value));
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_parameters(atg_tensor_list* result, atg_module self) {
  return guarded(__func__, [&] { return Pinned<Module>(self, "self")->parameters(); }, result);
}

atg_error atg_module_buffers(atg_tensor_list* result, atg_module self) {
  return guarded(__func__, [&] { return Pinned<Module>(self, "self")->buffers(); }, result);
}

atg_error atg_module_set_training(atg_module self, bool training) {
  return guarded(__func__, [&] {
    const Pinned<Module> model(self, "self");
    const std::scoped_lock writing(model->state_mutex);
    model->set_training(training);
  });
}

atg_error atg_module_submodule(atg_module* result, atg_module self, const char* name) {
  const auto body = [&] {
    return Pinned<Module>(self, "self")->submodule(std::string(arg::string(name, "name")));
  };
  return guarded(__func__, body, result);
}

atg_error atg_module_extra_files(atg_value* result, atg_module self) {
  const auto list = [](const ExtraFiles& files) {
    std::vector<Value> names;
    for (const auto& [name, bytes] : files) names.emplace_back(name);
    return boxed(Value::container(ATG_VALUE_LIST, std::move(names)));
  };
  const auto body = [&] { return Pinned<Module>(self, "self")->with_extra_files(list); };
  return guarded(__func__, body, result);
}

atg_error atg_module_extra_file(atg_string* result, atg_module self, const char* name) {
  const auto find = [&](const ExtraFiles& files) {
    const auto found = files.find(std::string(arg::string(name, "name")));
    if (found == files.end()) refuse("the module has no extra file ", in_quotes(name));
    return found->second;
  };
  const auto body = [&] { return Pinned<Module>(self, "self")->with_extra_files(find); };
  return guarded(__func__, body, result);
}

atg_error atg_module_set_extra_file(atg_module self, const char* name, const void* data,
                                    size_t nbytes) {
  const auto set = [&](ExtraFiles& files) {
    arg::check_list(data, nbytes, "data");
    files.insert_or_assign(extra_file_name(arg::string(name, "name")),
                           std::string(std::string_view(static_cast<const char*>(data), nbytes)));
  };
  return guarded(__func__, [&] { Pinned<Module>(self, "self")->with_extra_files(set); });
}

atg_error atg_module_save(atg_module self, const char* path) {
  const auto body = [&] {
    const Pinned<Module> model(self, "self");
    ReplacingFile file(std::string(arg::string(path, "path")));
    const std::shared_lock reading(model->state_mutex);
    model->save(file);
    file.commit();
  };
  return guarded(__func__, body);
}

atg_error atg_module_save_memory(atg_string* result, atg_module self) {
  const auto body = [&] {
    MemoryOutput output;
    const Pinned<Module> model(self, "self");
    const std::shared_lock reading(model->state_mutex);
    model->save(output);
    return std::move(output.bytes);
  };
  return guarded(__func__, body, result);
}
