#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <atg/random.h>

#include <mutex>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "boundary/generator.hpp"
#include "boundary/handle_arguments.hpp"

namespace libatg {
namespace {

at::Generator new_generator(c10::Device device) {
  if (device.is_cpu()) return at::detail::createCPUGenerator();
  at::Context& context = at::globalContext();
  context.lazyInitDevice(device.type());
  return context.getAcceleratorHooksInterface(device.type()).getNewGenerator(device.index());
}

// Kernels hold this mutex while they draw, but at::Generator's own methods do not take it.
template <class Use>
auto with_locked(atg_generator handle, Use use) {
  at::Generator generator = arg::generator(handle, "self");
  const std::lock_guard lock(generator.mutex());
  return use(generator);
}

}  // namespace
}  // namespace libatg

using namespace libatg;

atg_error atg_random_seed(uint64_t seed) {
  return guarded(__func__, [&] { at::manual_seed(seed); });
}

atg_error atg_generator_new(atg_generator* result, atg_device device, uint64_t seed) {
  const auto body = [&] {
    at::Generator generator = new_generator(arg::device_or_cpu(device, "device"));
    generator.set_current_seed(seed);
    return std::make_unique<Generator>(std::move(generator));
  };
  return guarded(__func__, body, result);
}

atg_error atg_generator_default(atg_generator* result, atg_device device) {
  const auto body = [&] {
    const c10::Device where = arg::device_or_cpu(device, "device");
    if (where.is_cuda()) at::globalContext().lazyInitDevice(c10::kCUDA);
    return std::make_unique<Generator>(at::globalContext().defaultGenerator(where));
  };
  return guarded(__func__, body, result);
}

atg_error atg_generator_seed(uint64_t* result, atg_generator self) {
  const auto body = [&] {
    return with_locked(self, [](at::Generator& generator) { return generator.current_seed(); });
  };
  return guarded(__func__, body, result);
}

atg_error atg_generator_set_seed(atg_generator self, uint64_t seed) {
  return guarded(__func__, [&] {
    with_locked(self, [&](at::Generator& generator) { generator.set_current_seed(seed); });
  });
}

atg_error atg_generator_state(atg_tensor* result, atg_generator self) {
  const auto body = [&] {
    return with_locked(self, [](at::Generator& generator) { return generator.get_state(); });
  };
  return guarded(__func__, body, result);
}

atg_error atg_generator_set_state(atg_generator self, atg_tensor state) {
  return guarded(__func__, [&] {
    const TensorArg bytes(state, "state");
    with_locked(self, [&](at::Generator& generator) { generator.set_state(*bytes); });
  });
}
