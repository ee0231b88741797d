#pragma once

#include <atg/module.h>

#include <map>
#include <mutex>
#include <shared_mutex>

#include "boundary/errors.hpp"
#include "boundary/tensor_list.hpp"
#include "boundary/wording.hpp"
#include "interop/callable.hpp"
#include "io/output.hpp"
#include "io/torch_archive.hpp"

namespace libatg {

class Module : public Object {
 public:
  using Handle = atg_module;
  static constexpr Kind kKind = Kind::module;

  virtual std::vector<std::string> method_names() const = 0;
  // `name` is one of those.
  virtual std::unique_ptr<Callable> method(const std::string& name) const = 0;
  virtual std::optional<Value> attribute(const std::string& name) const = 0;

  virtual std::unique_ptr<TensorList> parameters() const { refuse_compiled("parameters"); }
  virtual std::unique_ptr<TensorList> buffers() const { refuse_compiled("buffers"); }
  virtual void set_training(bool /*training*/) { refuse_compiled("training mode"); }
  virtual std::unique_ptr<Module> submodule(const std::string& /*name*/) const {
    refuse_compiled("submodules");
  }
  // Whether any part of it is in training mode.
  virtual bool is_training() const { return false; }
  // With the extra files.
  virtual void save(Output& /*output*/) const { refuse_compiled("code, so it cannot be saved"); }

  // Gives what `use` makes of them, while no other thread can reach them.
  template <class Use>
  auto with_extra_files(const Use& use) const {
    const std::scoped_lock lock(extra_files_mutex_);
    return use(extra_files_);
  }

  // As Callable::is_pure, remembered. The caller holds state_mutex.
  bool is_pure(const std::string& name, const Callable& method) const;

  // atg_module_run holds it, alone if the method is not pure, and so does what may come between.
  mutable std::shared_mutex state_mutex;

 protected:
  explicit Module(ExtraFiles extra_files = {}) : extra_files_(std::move(extra_files)) {}

 private:
  [[noreturn]] static void refuse_compiled(const char* what) {
    fail(ATG_ERR_UNSUPPORTED, "a compiled model gives no access to its ", what);
  }

  mutable std::mutex extra_files_mutex_;
  mutable ExtraFiles extra_files_;
  mutable std::mutex purity_mutex_;
  mutable std::map<std::pair<std::string, bool>, bool> purity_;
};

// With dots for a submodule's.
std::unique_ptr<Callable> find_method(const Module& model, const std::string& path);

atg_module_options read_module_options(const atg_module_options* given);

// Models report a wrong input as a std::runtime_error, which would count as an internal fault.
template <class Run>
auto running_model(const Run& run) {
  try {
    return run();
  } catch (const Failure&) {
    throw;
  } catch (const std::runtime_error& error) {
    const std::string_view message = error.what();
    fail(status_of_wording(message, ATG_ERR_INVALID_ARGUMENT), message);
  }
}

// Whatever LibTorch throws for a file is the file's fault, unless memory or the device is lacking.
[[noreturn]] void rethrow_as_bad_file();

}  // namespace libatg
