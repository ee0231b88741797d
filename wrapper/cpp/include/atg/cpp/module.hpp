// Wraps <atg/module.h>.
#pragma once

#include <atg/cpp/callable.hpp>
#include <atg/cpp/tensor_list.hpp>

namespace atg {

/// A model that Python exported. Loading one runs code from its file.
class Module : public Handle<atg_module> {
 public:
  using Handle::Handle;

  static Module load_torchscript(Text path, Device device = Device::Cpu) {
    return Module(detail::result_of(atg_module_load_torchscript, path.get(), atg_device(device)));
  }

  static Module load_aot_inductor(Text path, Text model_name = {},
                                  std::optional<Device> device = {}) {
    return Module(detail::result_of(atg_module_load_aot_inductor, path.get(), model_name.get(),
                                    device ? atg_device(*device) : ATG_DEFAULT));
  }

  std::vector<std::string> methods() const {
    const Value list(detail::result_of(atg_module_methods, get()));
    std::vector<std::string> names(list.size());
    for (size_t i = 0; i < names.size(); ++i) names[i] = list.item(i).to_string();
    return names;
  }

  Callable method(Text name) const {
    return Callable(detail::result_of(atg_module_method, get(), name.get()));
  }
  Value attribute(Text name) const {
    return Value(detail::result_of(atg_module_attribute, get(), name.get()));
  }
  TensorList parameters() const {
    return TensorList(detail::result_of(atg_module_parameters, get()));
  }
  TensorList buffers() const { return TensorList(detail::result_of(atg_module_buffers, get())); }
  void set_training(bool training) const { check(atg_module_set_training(get(), training)); }
};

}  // namespace atg
