#include "interop/module.hpp"

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "io/parse/bad_file.hpp"

namespace libatg {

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
    const Pinned<Module> model(self, "self");
    const std::vector<std::string> names = model->method_names();
    if (std::ranges::count(names, arg::string(name, "name")) == 0) {
      refuse("the module has no method \"", name, "\"; it has: ", c10::Join(", ", names));
    }
    return model->method(name);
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
  return guarded(__func__, [&] { Pinned<Module>(self, "self")->set_training(training); });
}
