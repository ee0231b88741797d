// Written by tools/generator. Do not edit.
//
// The functions that are not ATen's operators.
#pragma once

#include <atg/cpp/classes.hpp>

// Argument-dependent lookup ignores this directive, so a function that a later release adds cannot
// clash with a program's own function of that name.
namespace atg {
namespace ops {}
using namespace ops;
}

namespace atg {

/// Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only
/// to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its
/// shape that weights it. A real output with one element needs none, so that element may be NULL
/// too. Wraps `atg_autograd_backward`.
inline void autograd_backward(List<Tensor> outputs, List<Tensor> gradients = {},
    List<Tensor> inputs = {}, const AutogradOptions& options = {}) {
  const auto c_options = options.to_c();
  check(atg_autograd_backward(detail::handles(outputs), outputs.size(), detail::handles(gradients),
      gradients.size(), detail::handles(inputs), inputs.size(), &c_options));
}

/// The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients is
/// as in atg_autograd_backward, and a result may share memory with one of them. Wraps
/// `atg_autograd_grad`.
inline std::vector<Tensor> autograd_grad(List<Tensor> outputs, List<Tensor> inputs,
    List<Tensor> gradients = {}, const AutogradOptions& options = {}) {
  TensorList result;
  const auto c_options = options.to_c();
  check(atg_autograd_grad(result.put(), detail::handles(outputs), outputs.size(),
      detail::handles(inputs), inputs.size(), detail::handles(gradients), gradients.size(),
      &c_options));
  return result.tensors();
}

inline Tensor Tensor::grad() const {
  Tensor result;
  check(atg_tensor_grad(result.put(), get()));
  return result;
}

inline void Tensor::set_grad(Optional<Tensor> gradient) const {
  check(atg_tensor_set_grad(get(), gradient.get()));
}

/// Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
/// result is the norm before that; if it is not finite, the gradients are not either. norm_type is
/// above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
/// gradient are skipped, and sparse gradients are refused. Wraps `atg_autograd_clip_grad_norm`.
inline Tensor autograd_clip_grad_norm(List<Tensor> parameters, double max_norm,
    double norm_type = 2.0) {
  Tensor result;
  check(atg_autograd_clip_grad_norm(result.put(), detail::handles(parameters), parameters.size(),
      max_norm, norm_type));
  return result;
}

/// Clamps each element of the stored gradients, which are dense and real, to within max_value of 0.
/// Wraps `atg_autograd_clip_grad_value`.
inline void autograd_clip_grad_value(List<Tensor> parameters, double max_value) {
  check(atg_autograd_clip_grad_value(detail::handles(parameters), parameters.size(), max_value));
}

inline void AutogradContext::set_results(List<Tensor> tensors) const {
  check(atg_autograd_context_set_results(get(), detail::handles(tensors), tensors.size()));
}

inline void AutogradContext::fail(Text message) const {
  check(atg_autograd_context_fail(get(), message.get()));
}

inline void AutogradContext::save(List<Tensor> tensors) const {
  check(atg_autograd_context_save(get(), detail::handles(tensors), tensors.size()));
}

inline std::vector<Tensor> AutogradContext::saved() const {
  TensorList result;
  check(atg_autograd_context_saved(result.put(), get()));
  return result.tensors();
}

inline bool AutogradContext::needs_grad(size_t index) const {
  bool result{};
  check(atg_autograd_context_needs_grad(&result, get(), index));
  return result;
}

inline void AutogradContext::mark_dirty(const Tensor& input) const {
  check(atg_autograd_context_mark_dirty(get(), input.get()));
}

inline void AutogradContext::mark_non_differentiable(const Tensor& output) const {
  check(atg_autograd_context_mark_non_differentiable(get(), output.get()));
}

/// The number of handles that exist, of all kinds. It is exact while no other thread is in a call.
/// Wraps `atg_live_handles`.
inline uint64_t live_handles() noexcept {
  return atg_live_handles();
}

/// How often atg_release was given a stale or made-up handle. In a correct program it is 0. Wraps
/// `atg_stale_releases`.
inline uint64_t stale_releases() noexcept {
  return atg_stale_releases();
}

inline Value Callable::call_with_names(List<Value> arguments, const Texts& names) const {
  Value result;
  detail::require_size("names", names, arguments.size());
  check(atg_callable_call(result.put(), get(), detail::handles(arguments), arguments.size(),
      names.data()));
  return result;
}

inline std::string Callable::schema() const {
  Handle<atg_string> result;
  check(atg_callable_schema(result.put(), get()));
  return detail::text(result);
}

/// Finds an operator of LibTorch's dispatcher by its full name: "aten::relu", or with an overload,
/// "aten::add.Tensor". The error for a wrong overload lists the right ones. Wraps
/// `atg_operator_find`.
inline Callable operator_find(Text name) {
  Callable result;
  check(atg_operator_find(result.put(), name.get()));
  return result;
}

/// A dictionary from the full name of each operator registered now to its schema, sorted. Wraps
/// `atg_operator_list`.
inline Value operator_list() {
  Value result;
  check(atg_operator_list(result.put()));
  return result;
}

/// Loads a shared library, which runs its code and registers its operators. It stays loaded, and
/// loading it again does nothing. path names a file: no folders are searched. LibTorch ends the
/// process if a library defines a namespace that another has defined. Wraps `atg_extension_load`.
inline void extension_load(Text path) {
  check(atg_extension_load(path.get()));
}

/// Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the
/// file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or
/// torch::save wrote; its content tells which, not its name. path may also be the index.json of a
/// model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No
/// tensor requires a gradient. No code from the file runs: an unknown class is read as plain data,
/// and one warning names all such classes. Wraps `atg_checkpoint_load`.
inline TensorList checkpoint_load(Text path, Device device = Device::Cpu) {
  TensorList result;
  check(atg_checkpoint_load(result.put(), path.get(), atg_device(device)));
  return result;
}

/// Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors
/// file. A tensor with no name is saved under its index. Loading gives the same order. The file at
/// path is replaced in one step: after any failure, or if the process is killed, the old file is
/// whole. Wraps `atg_checkpoint_save`.
inline void checkpoint_save(const TensorList& tensors, Text path) {
  check(atg_checkpoint_save(tensors.get(), path.get()));
}

inline Value TensorList::metadata() const {
  Value result;
  check(atg_tensor_list_metadata(result.put(), get()));
  return result;
}

inline TensorList TensorList::with_metadata(const Texts& keys, const Texts& values) const {
  TensorList result;
  detail::require_size("values", values, keys.size());
  check(atg_tensor_list_with_metadata(result.put(), get(), keys.data(), values.data(),
      keys.size()));
  return result;
}

inline Value TensorList::plain_values() const {
  Value result;
  check(atg_tensor_list_plain_values(result.put(), get()));
  return result;
}

inline cuda::Graph cuda::Graph::begin(Optional<cuda::Graph> memory_of,
    List<atg_generator> generators) {
  cuda::Graph result;
  check(atg_cuda_graph_begin(result.put(), memory_of.get(), generators.data(), generators.size()));
  return result;
}

inline void cuda::Graph::end() const {
  check(atg_cuda_graph_end(get()));
}

inline void cuda::Graph::replay() const {
  check(atg_cuda_graph_replay(get()));
}

inline bool cuda::Stream::capturing() const {
  bool result{};
  check(atg_cuda_stream_capturing(&result, get()));
  return result;
}

inline cuda::Stream cuda::Stream::create(Device device, int32_t priority) {
  cuda::Stream result;
  check(atg_cuda_stream_new(result.put(), atg_device(device), priority));
  return result;
}

inline cuda::Stream cuda::Stream::default_for(Device device) {
  cuda::Stream result;
  check(atg_cuda_stream_default(result.put(), atg_device(device)));
  return result;
}

inline cuda::Stream cuda::Stream::current(Device device) {
  cuda::Stream result;
  check(atg_cuda_stream_current(result.put(), atg_device(device)));
  return result;
}

inline cuda::Stream cuda::Stream::wrap(void* native, Device device) {
  cuda::Stream result;
  check(atg_cuda_stream_wrap(result.put(), native, atg_device(device)));
  return result;
}

inline void* cuda::Stream::native() const {
  void* result{};
  check(atg_cuda_stream_native(&result, get()));
  return result;
}

inline uint64_t cuda::Stream::id() const {
  uint64_t result{};
  check(atg_cuda_stream_id(&result, get()));
  return result;
}

inline Device cuda::Stream::device() const {
  atg_device result{};
  check(atg_cuda_stream_device(&result, get()));
  return Device(result);
}

inline bool cuda::Stream::done() const {
  bool result{};
  check(atg_cuda_stream_done(&result, get()));
  return result;
}

inline void cuda::Stream::synchronize() const {
  check(atg_cuda_stream_synchronize(get()));
}

inline void cuda::Stream::wait_stream(const cuda::Stream& other) const {
  check(atg_cuda_stream_wait_stream(get(), other.get()));
}

inline void cuda::Stream::wait_event(const cuda::Event& event) const {
  check(atg_cuda_stream_wait_event(get(), event.get()));
}

inline void cuda::Stream::hold(const Tensor& tensor) const {
  check(atg_cuda_stream_hold(get(), tensor.get()));
}

inline cuda::Event cuda::Event::create(bool timing) {
  cuda::Event result;
  check(atg_cuda_event_new(result.put(), timing));
  return result;
}

inline void cuda::Event::record(Optional<cuda::Stream> stream) const {
  check(atg_cuda_event_record(get(), stream.get()));
}

inline bool cuda::Event::done() const {
  bool result{};
  check(atg_cuda_event_done(&result, get()));
  return result;
}

inline void cuda::Event::synchronize() const {
  check(atg_cuda_event_synchronize(get()));
}

inline double cuda::Event::elapsed_ms(const cuda::Event& end) const {
  double result{};
  check(atg_cuda_event_elapsed_ms(&result, get(), end.get()));
  return result;
}

/// Reads a device as PyTorch spells it: "cpu", "cuda", "cuda:1". The device need not be present.
/// Wraps `atg_device_parse`.
inline Device device_parse(Text text) {
  atg_device result{};
  check(atg_device_parse(&result, text.get()));
  return Device(result);
}

/// Spells a device as atg_device_parse reads it. Wraps `atg_device_name`.
inline std::string device_name(Device device) {
  Handle<atg_string> result;
  check(atg_device_name(result.put(), atg_device(device)));
  return detail::text(result);
}

/// The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
/// garbage collector knows when to run it. On the CPU, counting starts with the first call, and
/// leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes. Wraps
/// `atg_device_live_bytes`.
inline uint64_t device_live_bytes(Device device = Device::Cpu) {
  uint64_t result{};
  check(atg_device_live_bytes(&result, atg_device(device)));
  return result;
}

inline distributed::ProcessGroup distributed::ProcessGroup::create(Text address, int32_t port,
    int32_t rank, int32_t world_size, Text listen_address,
    const distributed::ProcessGroupOptions& options) {
  distributed::ProcessGroup result;
  const auto c_options = options.to_c();
  check(atg_process_group_new(result.put(), address.get(), port, rank, world_size,
      listen_address.get(), &c_options));
  return result;
}

inline distributed::ProcessGroup distributed::ProcessGroup::create_from_env(Text listen_address,
    const distributed::ProcessGroupOptions& options) {
  distributed::ProcessGroup result;
  const auto c_options = options.to_c();
  check(atg_process_group_from_env(result.put(), listen_address.get(), &c_options));
  return result;
}

inline int32_t distributed::ProcessGroup::rank() const {
  int32_t result{};
  check(atg_process_group_rank(&result, get()));
  return result;
}

inline int32_t distributed::ProcessGroup::world_size() const {
  int32_t result{};
  check(atg_process_group_world_size(&result, get()));
  return result;
}

inline Device distributed::ProcessGroup::device() const {
  atg_device result{};
  check(atg_process_group_device(&result, get()));
  return Device(result);
}

inline void distributed::ProcessGroup::all_reduce(const Tensor& tensor, ReduceOp op) const {
  check(atg_process_group_all_reduce(get(), tensor.get(), atg_reduce_op(op)));
}

inline void distributed::ProcessGroup::broadcast(const Tensor& tensor, int32_t root) const {
  check(atg_process_group_broadcast(get(), tensor.get(), root));
}

inline Tensor distributed::ProcessGroup::all_gather(const Tensor& input) const {
  Tensor result;
  check(atg_process_group_all_gather(result.put(), get(), input.get()));
  return result;
}

inline Tensor distributed::ProcessGroup::reduce_scatter(const Tensor& input, ReduceOp op) const {
  Tensor result;
  check(atg_process_group_reduce_scatter(result.put(), get(), input.get(), atg_reduce_op(op)));
  return result;
}

inline void distributed::ProcessGroup::barrier() const {
  check(atg_process_group_barrier(get()));
}

inline distributed::Work distributed::ProcessGroup::all_reduce_async(const Tensor& tensor,
    ReduceOp op) const {
  distributed::Work result;
  check(atg_process_group_all_reduce_async(result.put(), get(), tensor.get(), atg_reduce_op(op)));
  return result;
}

inline distributed::Work distributed::ProcessGroup::broadcast_async(const Tensor& tensor,
    int32_t root) const {
  distributed::Work result;
  check(atg_process_group_broadcast_async(result.put(), get(), tensor.get(), root));
  return result;
}

inline distributed::Work distributed::ProcessGroup::all_gather_async(const Tensor& input) const {
  distributed::Work result;
  check(atg_process_group_all_gather_async(result.put(), get(), input.get()));
  return result;
}

inline distributed::Work distributed::ProcessGroup::reduce_scatter_async(const Tensor& input,
    ReduceOp op) const {
  distributed::Work result;
  check(atg_process_group_reduce_scatter_async(result.put(), get(), input.get(),
      atg_reduce_op(op)));
  return result;
}

inline distributed::Work distributed::ProcessGroup::barrier_async() const {
  distributed::Work result;
  check(atg_process_group_barrier_async(result.put(), get()));
  return result;
}

inline void distributed::ProcessGroup::average_gradients(List<Tensor> parameters,
    size_t bucket_bytes) const {
  check(atg_process_group_average_gradients(get(), detail::handles(parameters), parameters.size(),
      bucket_bytes));
}

inline void distributed::ProcessGroup::close() const {
  check(atg_process_group_close(get()));
}

inline void distributed::ProcessGroup::abort() const {
  check(atg_process_group_abort(get()));
}

inline Tensor distributed::Work::wait() const {
  Tensor result;
  check(atg_work_wait(result.put(), get()));
  return result;
}

inline bool distributed::Work::done() const {
  bool result{};
  check(atg_work_done(&result, get()));
  return result;
}

/// Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its deleter
/// once, from any thread; until then the memory lives, unless the tensor is resized. A tensor that
/// requires a gradient, or is a conjugate or negative view, is refused. Wraps `atg_dlpack_export`.
inline void* dlpack_export_pointer(const Tensor& self) {
  void* result{};
  check(atg_dlpack_export(&result, self.get()));
  return result;
}

/// Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns
/// managed, and calls its deleter on the thread that drops the last use. After a failure the caller
/// still owns it. Tensors cannot be write-protected, so read-only memory is refused unless
/// allow_read_only promises that nothing will write to it. Wraps `atg_dlpack_import`.
inline Tensor dlpack_import_pointer(void* managed, bool allow_read_only = false) {
  Tensor result;
  check(atg_dlpack_import(result.put(), managed, allow_read_only));
  return result;
}

/// Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works
/// after atg_shutdown too. Wraps `atg_dlpack_delete`.
inline void dlpack_delete(void* managed = {}) noexcept {
  return atg_dlpack_delete(managed);
}

inline Module Module::load_exported(Text path, Device device, const ModuleOptions& options) {
  Module result;
  const auto c_options = options.to_c();
  check(atg_module_load_exported(result.put(), path.get(), atg_device(device), &c_options));
  return result;
}

inline Module Module::optimize(const ModuleOptions& options) const {
  Module result;
  const auto c_options = options.to_c();
  check(atg_module_optimize(result.put(), get(), &c_options));
  return result;
}

inline std::string Module::optimizations() const {
  Handle<atg_string> result;
  check(atg_module_optimizations(result.put(), get()));
  return detail::text(result);
}

inline void GradientHook::remove() const {
  check(atg_gradient_hook_remove(get()));
}

inline GradientScaler GradientScaler::create(const GradientScalerOptions& options) {
  GradientScaler result;
  const auto c_options = options.to_c();
  check(atg_gradient_scaler_new(result.put(), &c_options));
  return result;
}

inline Tensor GradientScaler::scale_loss(const Tensor& loss) const {
  Tensor result;
  check(atg_gradient_scaler_scale_loss(result.put(), get(), loss.get()));
  return result;
}

inline bool GradientScaler::unscale(const Optimizer& optimizer) const {
  bool result{};
  check(atg_gradient_scaler_unscale(&result, get(), optimizer.get()));
  return result;
}

inline bool GradientScaler::step(const Optimizer& optimizer) const {
  bool result{};
  check(atg_gradient_scaler_step(&result, get(), optimizer.get()));
  return result;
}

inline void GradientScaler::update() const {
  check(atg_gradient_scaler_update(get()));
}

inline double GradientScaler::scale() const {
  double result{};
  check(atg_gradient_scaler_scale(&result, get()));
  return result;
}

inline void GradientScaler::set_scale(double scale) const {
  check(atg_gradient_scaler_set_scale(get(), scale));
}

inline TensorList GradientScaler::state(Text prefix) const {
  TensorList result;
  check(atg_gradient_scaler_state(result.put(), get(), prefix.get()));
  return result;
}

inline void GradientScaler::set_state(const TensorList& state, Text prefix) const {
  check(atg_gradient_scaler_set_state(get(), state.get(), prefix.get()));
}

inline Module Module::load_torchscript(Text path, Device device) {
  Module result;
  check(atg_module_load_torchscript(result.put(), path.get(), atg_device(device)));
  return result;
}

inline Module Module::load_torchscript_file(Text path, Device device,
    const ModuleOptions& options) {
  Module result;
  const auto c_options = options.to_c();
  check(atg_module_load_torchscript_file(result.put(), path.get(), atg_device(device), &c_options));
  return result;
}

inline Module Module::load_torchscript_memory(Bytes data, Device device,
    const ModuleOptions& options) {
  Module result;
  const auto c_options = options.to_c();
  check(atg_module_load_torchscript_memory(result.put(), data.data(), data.size(),
      atg_device(device), &c_options));
  return result;
}

inline Module Module::load_aot_inductor(Text path, Text model_name, std::optional<Device> device) {
  Module result;
  check(atg_module_load_aot_inductor(result.put(), path.get(), model_name.get(),
      detail::constant(device)));
  return result;
}

inline Value Module::method_list() const {
  Value result;
  check(atg_module_methods(result.put(), get()));
  return result;
}

inline Callable Module::method(Text name) const {
  Callable result;
  check(atg_module_method(result.put(), get(), name.get()));
  return result;
}

inline TensorList Module::forward(List<Tensor> inputs) const {
  TensorList result;
  check(atg_module_forward(result.put(), get(), detail::handles(inputs), inputs.size()));
  return result;
}

inline Value Module::attribute(Text name) const {
  Value result;
  check(atg_module_attribute(result.put(), get(), name.get()));
  return result;
}

inline TensorList Module::parameters() const {
  TensorList result;
  check(atg_module_parameters(result.put(), get()));
  return result;
}

inline TensorList Module::buffers() const {
  TensorList result;
  check(atg_module_buffers(result.put(), get()));
  return result;
}

inline void Module::set_training(bool training) const {
  check(atg_module_set_training(get(), training));
}

inline Module Module::submodule(Text name) const {
  Module result;
  check(atg_module_submodule(result.put(), get(), name.get()));
  return result;
}

inline Value Module::extra_files() const {
  Value result;
  check(atg_module_extra_files(result.put(), get()));
  return result;
}

inline std::string Module::extra_file(Text name) const {
  Handle<atg_string> result;
  check(atg_module_extra_file(result.put(), get(), name.get()));
  return detail::text(result);
}

inline void Module::set_extra_file(Text name, Bytes data) const {
  check(atg_module_set_extra_file(get(), name.get(), data.data(), data.size()));
}

inline void Module::save(Text path) const {
  check(atg_module_save(get(), path.get()));
}

inline std::string Module::save_memory() const {
  Handle<atg_string> result;
  check(atg_module_save_memory(result.put(), get()));
  return detail::text(result);
}

inline Value Module::run(Text method, List<Value> arguments, const Texts& names) const {
  Value result;
  detail::require_size("names", names, arguments.size());
  check(atg_module_run(result.put(), get(), method.get(), detail::handles(arguments),
      arguments.size(), names.data()));
  return result;
}

inline bool Module::is_pure(Text method) const {
  bool result{};
  check(atg_module_is_pure(&result, get(), method.get()));
  return result;
}

inline nn::PreparedLayer nn::PreparedLayer::conv(const Tensor& weight, Optional<Tensor> bias,
    List<int64_t> stride, List<int64_t> padding_begin, List<int64_t> padding_end,
    List<int64_t> dilation, int64_t groups, const nn::PreparedOptions& options) {
  nn::PreparedLayer result;
  const auto c_options = options.to_c();
  check(atg_nn_prepared_conv(result.put(), weight.get(), bias.get(), stride.data(), stride.size(),
      padding_begin.data(), padding_begin.size(), padding_end.data(), padding_end.size(),
      dilation.data(), dilation.size(), groups, &c_options));
  return result;
}

inline nn::PreparedLayer nn::PreparedLayer::linear(const Tensor& weight, Optional<Tensor> bias,
    const nn::PreparedOptions& options) {
  nn::PreparedLayer result;
  const auto c_options = options.to_c();
  check(atg_nn_prepared_linear(result.put(), weight.get(), bias.get(), &c_options));
  return result;
}

inline Tensor nn::PreparedLayer::run(const Tensor& input, Optional<Tensor> residual) const {
  Tensor result;
  check(atg_nn_prepared_run(result.put(), get(), input.get(), residual.get()));
  return result;
}

inline Tensor nn::PreparedLayer::run_in_place(const Tensor& input, const Tensor& residual) const {
  Tensor result;
  check(atg_nn_prepared_run_in_place(result.put(), get(), input.get(), residual.get()));
  return result;
}

inline PreparedPath nn::PreparedLayer::path() const {
  atg_prepared_path result{};
  check(atg_nn_prepared_path(&result, get()));
  return PreparedPath(result);
}

/// Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm. Wraps
/// `atg_optimizer_options_defaults`.
inline atg_optimizer_options optimizer_options_defaults(OptimizerAlgorithm algorithm) {
  auto result = detail::sized<atg_optimizer_options>();
  check(atg_optimizer_options_defaults(&result, atg_optimizer_algorithm(algorithm)));
  return result;
}

inline Optimizer Optimizer::create(OptimizerAlgorithm algorithm, List<Tensor> parameters,
    const std::optional<atg_optimizer_options>& options) {
  Optimizer result;
  check(atg_optimizer_new(result.put(), atg_optimizer_algorithm(algorithm),
      detail::handles(parameters), parameters.size(), detail::pointer(options)));
  return result;
}

inline size_t Optimizer::add_group(List<Tensor> parameters,
    const std::optional<atg_optimizer_options>& options) const {
  size_t result{};
  check(atg_optimizer_add_group(&result, get(), detail::handles(parameters), parameters.size(),
      detail::pointer(options)));
  return result;
}

inline void Optimizer::add_parameters(size_t group, List<Tensor> parameters) const {
  check(atg_optimizer_add_parameters(get(), group, detail::handles(parameters), parameters.size()));
}

inline size_t Optimizer::group_count() const {
  size_t result{};
  check(atg_optimizer_group_count(&result, get()));
  return result;
}

inline std::vector<Tensor> Optimizer::group_parameters(size_t group) const {
  TensorList result;
  check(atg_optimizer_group_parameters(result.put(), get(), group));
  return result.tensors();
}

inline atg_optimizer_options Optimizer::group_options(size_t group) const {
  auto result = detail::sized<atg_optimizer_options>();
  check(atg_optimizer_group_options(&result, get(), group));
  return result;
}

inline void Optimizer::set_group_options(size_t group, const atg_optimizer_options& options) const {
  check(atg_optimizer_set_group_options(get(), group, &options));
}

inline double Optimizer::learning_rate(size_t group) const {
  double result{};
  check(atg_optimizer_learning_rate(&result, get(), group));
  return result;
}

inline void Optimizer::set_learning_rate(size_t group, double learning_rate) const {
  check(atg_optimizer_set_learning_rate(get(), group, learning_rate));
}

inline void Optimizer::step() const {
  check(atg_optimizer_step(get()));
}

inline bool Optimizer::step_with_loss(const Tensor& loss) const {
  bool result_again{};
  check(atg_optimizer_step_with_loss(&result_again, get(), loss.get()));
  return result_again;
}

inline void Optimizer::cancel_step() const {
  check(atg_optimizer_cancel_step(get()));
}

inline void Optimizer::zero_grad() const {
  check(atg_optimizer_zero_grad(get()));
}

inline TensorList Optimizer::state(Text prefix) const {
  TensorList result;
  check(atg_optimizer_state(result.put(), get(), prefix.get()));
  return result;
}

inline void Optimizer::set_state(const TensorList& state, Text prefix) const {
  check(atg_optimizer_set_state(get(), state.get(), prefix.get()));
}

/// Seeds the default generator of every device, as torch.manual_seed does. Wraps `atg_random_seed`.
inline void random_seed(uint64_t seed) {
  check(atg_random_seed(seed));
}

inline Generator Generator::create(Device device, uint64_t seed) {
  Generator result;
  check(atg_generator_new(result.put(), atg_device(device), seed));
  return result;
}

inline Generator Generator::default_for(Device device) {
  Generator result;
  check(atg_generator_default(result.put(), atg_device(device)));
  return result;
}

inline uint64_t Generator::seed() const {
  uint64_t result{};
  check(atg_generator_seed(&result, get()));
  return result;
}

inline void Generator::set_seed(uint64_t seed) const {
  check(atg_generator_set_seed(get(), seed));
}

inline Tensor Generator::state() const {
  Tensor result;
  check(atg_generator_state(result.put(), get()));
  return result;
}

inline void Generator::set_state(const Tensor& state) const {
  check(atg_generator_set_state(get(), state.get()));
}

inline Recording Recording::begin(List<Tensor> inputs, const Texts& names) {
  Recording result;
  check(atg_recording_begin(result.put(), detail::handles(inputs), inputs.size(), names.data(),
      names.size()));
  return result;
}

inline Module Recording::end(List<Tensor> outputs, const Texts& names,
    const ModuleOptions& options) const {
  Module result;
  const auto c_options = options.to_c();
  check(atg_recording_end(result.put(), get(), detail::handles(outputs), outputs.size(),
      names.data(), names.size(), &c_options));
  return result;
}

/// The ABI version of the loaded library. It serves every program built for this version or a
/// lower. Wraps `atg_abi_version`.
inline uint32_t abi_version() noexcept {
  return atg_abi_version();
}

/// The LibTorch version that the library was built against, such as "2.14.1". Valid for ever. Wraps
/// `atg_torch_version_built`.
inline const char* torch_version_built() noexcept {
  return atg_torch_version_built();
}

/// The LibTorch version in this process. Valid for ever. If it differs from
/// atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH. Wraps
/// `atg_torch_version_loaded`.
inline const char* torch_version_loaded() noexcept {
  return atg_torch_version_loaded();
}

/// Whether the function with this C name works in this build. It is false for one that can only
/// return ATG_ERR_UNSUPPORTED, and for a name that this release does not know. Wraps
/// `atg_function_available`.
inline bool function_available(Text name) {
  bool result{};
  check(atg_function_available(&result, name.get()));
  return result;
}

/// Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All
/// threads share the queue, which keeps the latest 256. Wraps `atg_warning_poll`.
inline std::optional<std::string> warning_poll() {
  Handle<atg_string> result;
  check(atg_warning_poll(result.put()));
  return detail::optional_text(result);
}

/// How many warnings were pushed out of the full queue unread. Wraps `atg_warnings_dropped`.
inline uint64_t warnings_dropped() noexcept {
  return atg_warnings_dropped();
}

/// The number of threads that one CPU kernel may use. Wraps `atg_threads_get`.
inline int32_t threads_get() {
  int32_t result{};
  check(atg_threads_get(&result));
  return result;
}

/// Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread.
/// Wraps `atg_threads_set`.
inline void threads_set(int32_t count) {
  check(atg_threads_set(count));
}

/// Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end;
/// ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may
/// be using the library. It can be repeated but not undone. Errors stay readable. Wraps
/// `atg_shutdown`.
inline void shutdown(uint64_t timeout_ms) {
  check(atg_shutdown(timeout_ms));
}

inline Module Module::from_object(const Value& object) {
  Module result;
  check(atg_module_from_object(result.put(), object.get()));
  return result;
}

inline Value Module::new_object(Text class_name, List<Value> arguments) const {
  Value result;
  check(atg_module_new_object(result.put(), get(), class_name.get(), detail::handles(arguments),
      arguments.size()));
  return result;
}

inline Tensor Tensor::from_bytes(Bytes data, List<int64_t> shape, Dtype dtype, Device device) {
  Tensor result;
  check(atg_tensor_from_data(result.put(), data.data(), data.size(), shape.data(), shape.size(),
      atg_dtype(dtype), atg_device(device)));
  return result;
}

inline Tensor Tensor::retain() const {
  Tensor result;
  check(atg_tensor_retain(result.put(), get()));
  return result;
}

inline size_t Tensor::ndim() const {
  size_t result{};
  check(atg_tensor_ndim(&result, get()));
  return result;
}

inline std::vector<int64_t> Tensor::shape() const {
  std::vector<int64_t> result(detail::result_of(atg_tensor_ndim, get()));
  check(atg_tensor_shape(result.data(), result.size(), get()));
  return result;
}

inline std::vector<int64_t> Tensor::strides() const {
  std::vector<int64_t> result(detail::result_of(atg_tensor_ndim, get()));
  check(atg_tensor_strides(result.data(), result.size(), get()));
  return result;
}

inline int64_t Tensor::numel() const {
  int64_t result{};
  check(atg_tensor_numel(&result, get()));
  return result;
}

inline size_t Tensor::nbytes() const {
  size_t result{};
  check(atg_tensor_nbytes(&result, get()));
  return result;
}

inline Dtype Tensor::dtype() const {
  atg_dtype result{};
  check(atg_tensor_dtype(&result, get()));
  return Dtype(result);
}

inline Device Tensor::device() const {
  atg_device result{};
  check(atg_tensor_device(&result, get()));
  return Device(result);
}

inline Layout Tensor::layout() const {
  atg_layout result{};
  check(atg_tensor_layout(&result, get()));
  return Layout(result);
}

inline bool Tensor::requires_grad() const {
  bool result{};
  check(atg_tensor_requires_grad(&result, get()));
  return result;
}

inline void* Tensor::data() const {
  void* result{};
  check(atg_tensor_data(&result, get()));
  return result;
}

inline bool Tensor::shares_storage(const Tensor& other) const {
  bool result{};
  check(atg_tensor_shares_storage(&result, get(), other.get()));
  return result;
}

inline bool Tensor::is_same(const Tensor& other) const {
  bool result{};
  check(atg_tensor_is_same(&result, get(), other.get()));
  return result;
}

inline std::string Tensor::format() const {
  Handle<atg_string> result;
  check(atg_tensor_format(result.put(), get()));
  return detail::text(result);
}

inline std::string Tensor::format_fixed(int32_t decimals) const {
  Handle<atg_string> result;
  check(atg_tensor_format_fixed(result.put(), get(), decimals));
  return detail::text(result);
}

/// The bytes in one element. Wraps `atg_dtype_size`.
inline size_t dtype_size(Dtype dtype) {
  size_t result{};
  check(atg_dtype_size(&result, atg_dtype(dtype)));
  return result;
}

/// PyTorch's name for a dtype, such as "float32". Valid for ever. Wraps `atg_dtype_name`.
inline std::string dtype_name(Dtype dtype) {
  const char* result{};
  check(atg_dtype_name(&result, atg_dtype(dtype)));
  return std::string(result);
}

inline NoticeQueue NoticeQueue::create() {
  NoticeQueue result;
  check(atg_notice_queue_new(result.put()));
  return result;
}

inline std::tuple<bool, uint64_t> NoticeQueue::poll() const {
  bool result_found{};
  uint64_t result_ticket{};
  check(atg_notice_queue_poll(&result_found, &result_ticket, get()));
  return {result_found, result_ticket};
}

inline TensorList TensorList::create(List<Tensor> tensors, const Texts& names) {
  TensorList result;
  detail::require_size("names", names, tensors.size());
  check(atg_tensor_list_new(result.put(), detail::handles(tensors), tensors.size(), names.data()));
  return result;
}

inline size_t TensorList::size() const {
  size_t result{};
  check(atg_tensor_list_size(&result, get()));
  return result;
}

inline Tensor TensorList::at(size_t index) const {
  Tensor result;
  check(atg_tensor_list_get(result.put(), get(), index));
  return result;
}

inline std::string TensorList::name(size_t index) const {
  const char* result{};
  check(atg_tensor_list_name(&result, get(), index));
  return std::string(result);
}

inline Tensor TensorList::find(Text name) const {
  Tensor result;
  check(atg_tensor_list_find(result.put(), get(), name.get()));
  return result;
}

inline bool Tensor::is_exclusive() const {
  bool result{};
  check(atg_tensor_is_exclusive(&result, get()));
  return result;
}

inline Tensor Tensor::deep_copy() const {
  Tensor result;
  check(atg_tensor_deep_copy(result.put(), get()));
  return result;
}

inline Tensor Tensor::copy_on_write() const {
  Tensor result;
  check(atg_tensor_copy_on_write(result.put(), get()));
  return result;
}

/// Fills result, whose struct_size is set, with the mode that a new thread has. Wraps
/// `atg_thread_mode_defaults`.
inline atg_thread_mode thread_mode_defaults() {
  auto result = detail::sized<atg_thread_mode>();
  check(atg_thread_mode_defaults(&result));
  return result;
}

inline Value Value::none() {
  Value result;
  check(atg_value_none(result.put()));
  return result;
}

inline Value Value::from_bool(bool value) {
  Value result;
  check(atg_value_from_bool(result.put(), value));
  return result;
}

inline Value Value::from_int(int64_t value) {
  Value result;
  check(atg_value_from_int(result.put(), value));
  return result;
}

inline Value Value::from_real(double value) {
  Value result;
  check(atg_value_from_real(result.put(), value));
  return result;
}

inline Value Value::from_scalar(const Scalar& value) {
  Value result;
  check(atg_value_from_scalar(result.put(), value.get()));
  return result;
}

inline Value Value::from_string(Text value) {
  Value result;
  check(atg_value_from_string(result.put(), value.get()));
  return result;
}

inline Value Value::from_tensor(const Tensor& value) {
  Value result;
  check(atg_value_from_tensor(result.put(), value.get()));
  return result;
}

inline Value Value::from_dtype(Dtype value) {
  Value result;
  check(atg_value_from_dtype(result.put(), atg_dtype(value)));
  return result;
}

inline Value Value::from_layout(Layout value) {
  Value result;
  check(atg_value_from_layout(result.put(), atg_layout(value)));
  return result;
}

inline Value Value::from_memory_format(MemoryFormat value) {
  Value result;
  check(atg_value_from_memory_format(result.put(), atg_memory_format(value)));
  return result;
}

inline Value Value::from_device(Device value) {
  Value result;
  check(atg_value_from_device(result.put(), atg_device(value)));
  return result;
}

inline Value Value::from_generator(const Generator& value) {
  Value result;
  check(atg_value_from_generator(result.put(), value.get()));
  return result;
}

inline Value Value::from_ints(List<int64_t> items) {
  Value result;
  check(atg_value_from_ints(result.put(), items.data(), items.size()));
  return result;
}

inline Value Value::list(List<Value> items) {
  Value result;
  check(atg_value_list(result.put(), detail::handles(items), items.size()));
  return result;
}

inline Value Value::tuple(List<Value> items) {
  Value result;
  check(atg_value_tuple(result.put(), detail::handles(items), items.size()));
  return result;
}

inline Value Value::dict(List<Value> keys, List<Value> items) {
  Value result;
  detail::require_size("items", items, keys.size());
  check(atg_value_dict(result.put(), detail::handles(keys), detail::handles(items), keys.size()));
  return result;
}

inline Value Value::retain() const {
  Value result;
  check(atg_value_retain(result.put(), get()));
  return result;
}

inline ValueKind Value::kind_of() const {
  atg_value_kind result{};
  check(atg_value_kind_of(&result, get()));
  return ValueKind(result);
}

inline bool Value::to_bool() const {
  bool result{};
  check(atg_value_to_bool(&result, get()));
  return result;
}

inline int64_t Value::to_int() const {
  int64_t result{};
  check(atg_value_to_int(&result, get()));
  return result;
}

inline double Value::to_real() const {
  double result{};
  check(atg_value_to_real(&result, get()));
  return result;
}

inline Scalar Value::to_scalar() const {
  Scalar result;
  check(atg_value_to_scalar(result.put(), get()));
  return result;
}

inline std::string Value::to_string() const {
  const char* result{};
  size_t result_nbytes{};
  check(atg_value_to_string(&result, &result_nbytes, get()));
  return std::string(result, result_nbytes);
}

inline Tensor Value::to_tensor() const {
  Tensor result;
  check(atg_value_to_tensor(result.put(), get()));
  return result;
}

inline Dtype Value::to_dtype() const {
  atg_dtype result{};
  check(atg_value_to_dtype(&result, get()));
  return Dtype(result);
}

inline Layout Value::to_layout() const {
  atg_layout result{};
  check(atg_value_to_layout(&result, get()));
  return Layout(result);
}

inline MemoryFormat Value::to_memory_format() const {
  atg_memory_format result{};
  check(atg_value_to_memory_format(&result, get()));
  return MemoryFormat(result);
}

inline Device Value::to_device() const {
  atg_device result{};
  check(atg_value_to_device(&result, get()));
  return Device(result);
}

inline size_t Value::size() const {
  size_t result{};
  check(atg_value_size(&result, get()));
  return result;
}

inline ValueKind Value::item_kind() const {
  atg_value_kind result{};
  check(atg_value_item_kind(&result, get()));
  return ValueKind(result);
}

inline Value Value::item(size_t index) const {
  Value result;
  check(atg_value_item(result.put(), get(), index));
  return result;
}

inline Value Value::key(size_t index) const {
  Value result;
  check(atg_value_key(result.put(), get(), index));
  return result;
}

inline Value Value::find(Text key) const {
  Value result;
  check(atg_value_find(result.put(), get(), key.get()));
  return result;
}

inline void cuda::Stream::wait(const cuda::Event& event) const {
  check(atg_cuda_stream_wait_event(get(), event.get()));
}

inline void cuda::Stream::wait(const cuda::Stream& other) const {
  check(atg_cuda_stream_wait_stream(get(), other.get()));
}

/// The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
/// garbage collector knows when to run it. On the CPU, counting starts with the first call, and
/// leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes. Wraps
/// `atg_device_live_bytes`.
inline uint64_t live_bytes(Device device = Device::Cpu) {
  uint64_t result{};
  check(atg_device_live_bytes(&result, atg_device(device)));
  return result;
}

/// Spells a device as atg_device_parse reads it. Wraps `atg_device_name`.
inline std::string to_string(Device device) {
  Handle<atg_string> result;
  check(atg_device_name(result.put(), atg_device(device)));
  return detail::text(result);
}

/// Reads a device as PyTorch spells it: "cpu", "cuda", "cuda:1". The device need not be present.
/// Wraps `atg_device_parse`.
inline Device parse_device(Text text) {
  atg_device result{};
  check(atg_device_parse(&result, text.get()));
  return Device(result);
}

/// PyTorch's name for a dtype, such as "float32". Valid for ever. Wraps `atg_dtype_name`.
inline std::string to_string(Dtype dtype) {
  const char* result{};
  check(atg_dtype_name(&result, atg_dtype(dtype)));
  return std::string(result);
}

inline Generator Generator::seeded(uint64_t seed, Device device) {
  Generator result;
  check(atg_generator_new(result.put(), atg_device(device), seed));
  return result;
}

/// The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
/// does not require a gradient, or is no leaf and atg_retain_grad was not called on it. Wraps
/// `atg_tensor_grad`.
inline Tensor tensor_grad(const Tensor& self) {
  Tensor result;
  check(atg_tensor_grad(result.put(), self.get()));
  return result;
}

/// Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add
/// to it in place. NULL clears the stored gradient, and is accepted for any tensor. Wraps
/// `atg_tensor_set_grad`.
inline void tensor_set_grad(const Tensor& self, Optional<Tensor> gradient = {}) {
  check(atg_tensor_set_grad(self.get(), gradient.get()));
}

inline Value Value::ints(List<int64_t> items) {
  Value result;
  check(atg_value_from_ints(result.put(), items.data(), items.size()));
  return result;
}

inline ValueKind Value::kind() const {
  atg_value_kind result{};
  check(atg_value_kind_of(&result, get()));
  return ValueKind(result);
}

}  // namespace atg

namespace atg::cuda {

/// The number of GPUs that can be used. It is 0, not an error, in a build without CUDA. Wraps
/// `atg_cuda_device_count`.
inline int32_t device_count() {
  int32_t result{};
  check(atg_cuda_device_count(&result));
  return result;
}

/// Why no GPU can be used, in words for people, or NULL if one can. It works in every build. Wraps
/// `atg_cuda_unavailable_reason`.
inline std::optional<std::string> unavailable_reason() {
  Handle<atg_string> result;
  check(atg_cuda_unavailable_reason(result.put()));
  return detail::optional_text(result);
}

/// This thread's current device, with its index. Wraps `atg_cuda_device_current`.
inline Device device_current() {
  atg_device result{};
  check(atg_cuda_device_current(&result));
  return Device(result);
}

/// The GPU's product name. Wraps `atg_cuda_device_name`.
inline std::string device_name(Device device = Device::Cuda) {
  Handle<atg_string> result;
  check(atg_cuda_device_name(result.put(), atg_device(device)));
  return detail::text(result);
}

/// Fills result, whose struct_size is set. Wraps `atg_cuda_device_properties`.
inline atg_cuda_properties device_properties(Device device = Device::Cuda) {
  auto result = detail::sized<atg_cuda_properties>();
  check(atg_cuda_device_properties(&result, atg_device(device)));
  return result;
}

/// Waits for the work on all streams of a device, and reports any fault in it. Wraps
/// `atg_cuda_synchronize`.
inline void synchronize(Device device = Device::Cuda) {
  check(atg_cuda_synchronize(atg_device(device)));
}

/// Gives the settings in result, whose struct_size is set, and replaces them with settings unless
/// that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU.
/// Change them only while no other thread runs an operator. Wraps `atg_cuda_settings_swap`.
inline atg_cuda_settings settings_swap(const std::optional<atg_cuda_settings>& settings = {}) {
  auto result = detail::sized<atg_cuda_settings>();
  check(atg_cuda_settings_swap(&result, detail::pointer(settings)));
  return result;
}

/// Fills result, whose struct_size is set. Wraps `atg_cuda_memory_get_stats`.
inline atg_cuda_memory_stats memory_get_stats(Device device = Device::Cuda) {
  auto result = detail::sized<atg_cuda_memory_stats>();
  check(atg_cuda_memory_get_stats(&result, atg_device(device)));
  return result;
}

/// Sets the peaks to the present values. Wraps `atg_cuda_memory_reset_peaks`.
inline void memory_reset_peaks(Device device = Device::Cuda) {
  check(atg_cuda_memory_reset_peaks(atg_device(device)));
}

/// The device's free and total bytes as the driver sees them, over all processes. Wraps
/// `atg_cuda_memory_info`. The results are: free_bytes, total_bytes.
inline cuda::MemoryInfo memory_info(Device device = Device::Cuda) {
  uint64_t result_free{};
  uint64_t result_total{};
  check(atg_cuda_memory_info(&result_free, &result_total, atg_device(device)));
  return {result_free, result_total};
}

/// Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
/// it gives ATG_ERR_OUT_OF_MEMORY. Wraps `atg_cuda_memory_set_fraction`.
inline void memory_set_fraction(Device device, double fraction) {
  check(atg_cuda_memory_set_fraction(atg_device(device), fraction));
}

/// Gives the cached memory of every GPU, and cached pinned memory, back to the driver. Wraps
/// `atg_cuda_memory_empty_cache`.
inline void memory_empty_cache() {
  check(atg_cuda_memory_empty_cache());
}

/// Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes on.
/// Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor. Wraps
/// `atg_cuda_pinned_empty`.
inline Tensor pinned_empty(List<int64_t> shape, Dtype dtype = Dtype::Float32) {
  Tensor result;
  check(atg_cuda_pinned_empty(result.put(), shape.data(), shape.size(), atg_dtype(dtype)));
  return result;
}

/// Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU,
/// and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused.
/// Either may be released at once, unless it is borrowed. The host must leave pinned memory alone
/// until the stream has made the copy. Wraps `atg_cuda_copy_async`.
inline void copy_async(const Tensor& destination, const Tensor& source) {
  check(atg_cuda_copy_async(destination.get(), source.get()));
}

/// This thread's current device, with its index. Wraps `atg_cuda_device_current`.
inline Device current_device() {
  atg_device result{};
  check(atg_cuda_device_current(&result));
  return Device(result);
}

/// Gives the cached memory of every GPU, and cached pinned memory, back to the driver. Wraps
/// `atg_cuda_memory_empty_cache`.
inline void empty_cache() {
  check(atg_cuda_memory_empty_cache());
}

/// Fills result, whose struct_size is set. Wraps `atg_cuda_memory_get_stats`.
inline atg_cuda_memory_stats memory_stats(Device device = Device::Cuda) {
  auto result = detail::sized<atg_cuda_memory_stats>();
  check(atg_cuda_memory_get_stats(&result, atg_device(device)));
  return result;
}

/// Sets the peaks to the present values. Wraps `atg_cuda_memory_reset_peaks`.
inline void reset_memory_peaks(Device device = Device::Cuda) {
  check(atg_cuda_memory_reset_peaks(atg_device(device)));
}

/// Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
/// it gives ATG_ERR_OUT_OF_MEMORY. Wraps `atg_cuda_memory_set_fraction`.
inline void set_memory_fraction(double fraction, Device device = Device::Cuda) {
  check(atg_cuda_memory_set_fraction(atg_device(device), fraction));
}

}  // namespace atg::cuda

namespace atg::detail {

/// Normalises each channel by its own mean and biased variance, then scales it by weight and adds
/// bias. A channel needs at least two values. result_mean and result_invstd, 1 / sqrt(variance +
/// eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input
/// any vector of batch norm may be float32. running_mean and running_var, both given or neither,
/// become (1 - momentum) times themselves plus momentum times the mean and the unbiased variance.
/// Wraps `atg_nn_batch_norm_training`. The results are: output, mean, invstd.
inline nn::BatchNormResult batch_norm_training(const Tensor& input, Optional<Tensor> weight = {},
    Optional<Tensor> bias = {}, Optional<Tensor> running_mean = {},
    Optional<Tensor> running_var = {}, double momentum = 0.1, double eps = 1e-05,
    int64_t channel_axis = 1) {
  Tensor result;
  Tensor result_mean;
  Tensor result_invstd;
  check(atg_nn_batch_norm_training(result.put(), result_mean.put(), result_invstd.put(),
      input.get(), weight.get(), bias.get(), running_mean.get(), running_var.get(), momentum, eps,
      channel_axis));
  return {std::move(result), std::move(result_mean), std::move(result_invstd)};
}

/// The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are
/// computed. If mean and invstd are both NULL they are computed again, with eps. The vectors'
/// gradients have weight's dtype, or with no weight the input's. Wraps
/// `atg_nn_batch_norm_training_backward`. The results are: input, weight, bias. The last argument
/// says which of these to compute: input, weight, bias.
inline nn::Gradients batch_norm_training_backward(const Tensor& grad_output, const Tensor& input,
    Optional<Tensor> weight = {}, Optional<Tensor> mean = {}, Optional<Tensor> invstd = {},
    double eps = 1e-05, int64_t channel_axis = 1, nn::Wanted wanted = {}) {
  Tensor result_input;
  Tensor result_weight;
  Tensor result_bias;
  check(atg_nn_batch_norm_training_backward(wanted.input ? result_input.put() : nullptr,
      wanted.weight ? result_weight.put() : nullptr, wanted.bias ? result_bias.put() : nullptr,
      grad_output.get(), input.get(), weight.get(), mean.get(), invstd.get(), eps, channel_axis));
  return {std::move(result_input), std::move(result_weight), std::move(result_bias)};
}

/// Batch normalisation by the given statistics, which do not change. Wraps
/// `atg_nn_batch_norm_inference`.
inline Tensor batch_norm_inference(const Tensor& input, Optional<Tensor> weight,
    Optional<Tensor> bias, const Tensor& running_mean, const Tensor& running_var,
    double eps = 1e-05, int64_t channel_axis = 1) {
  Tensor result;
  check(atg_nn_batch_norm_inference(result.put(), input.get(), weight.get(), bias.get(),
      running_mean.get(), running_var.get(), eps, channel_axis));
  return result;
}

/// The gradients of atg_nn_batch_norm_inference, with results as in training. Wraps
/// `atg_nn_batch_norm_inference_backward`. The results are: input, weight, bias. The last argument
/// says which of these to compute: input, weight, bias.
inline nn::Gradients batch_norm_inference_backward(const Tensor& grad_output, const Tensor& input,
    Optional<Tensor> weight, const Tensor& running_mean, const Tensor& running_var,
    double eps = 1e-05, int64_t channel_axis = 1, nn::Wanted wanted = {}) {
  Tensor result_input;
  Tensor result_weight;
  Tensor result_bias;
  check(atg_nn_batch_norm_inference_backward(wanted.input ? result_input.put() : nullptr,
      wanted.weight ? result_weight.put() : nullptr, wanted.bias ? result_bias.put() : nullptr,
      grad_output.get(), input.get(), weight.get(), running_mean.get(), running_var.get(), eps,
      channel_axis));
  return {std::move(result_input), std::move(result_weight), std::move(result_bias)};
}

}  // namespace atg::detail

namespace atg::nn {

/// Applies an activation to each element. Wraps `atg_nn_activate`.
inline Tensor activate(const Tensor& input, NnActivation activation) {
  Tensor result;
  check(atg_nn_activate(result.put(), input.get(), atg_nn_activation(activation)));
  return result;
}

/// The gradient of atg_nn_activate, from its input. Wraps `atg_nn_activate_backward`.
inline Tensor activate_backward(const Tensor& grad_output, const Tensor& input,
    NnActivation activation) {
  Tensor result;
  check(atg_nn_activate_backward(result.put(), grad_output.get(), input.get(),
      atg_nn_activation(activation)));
  return result;
}

/// Softmax along an axis, or its logarithm. A negative axis counts from the end. Wraps
/// `atg_nn_softmax`.
inline Tensor softmax(const Tensor& input, int64_t axis, bool logarithm = false) {
  Tensor result;
  check(atg_nn_softmax(result.put(), input.get(), axis, logarithm));
  return result;
}

/// The gradient of atg_nn_softmax, from its output. Wraps `atg_nn_softmax_backward`.
inline Tensor softmax_backward(const Tensor& grad_output, const Tensor& output, int64_t axis,
    bool logarithm = false) {
  Tensor result;
  check(atg_nn_softmax_backward(result.put(), grad_output.get(), output.get(), axis, logarithm));
  return result;
}

/// The gates are reset, update and new. With x and h for the input and hidden gates plus their
/// biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next
/// hidden state is (1 - z) * n + z * hidden. Wraps `atg_nn_gru_cell`. The results are: hidden,
/// workspace.
inline nn::GruResult gru_cell(const Tensor& input_gates, const Tensor& hidden_gates,
    const Tensor& hidden, Optional<Tensor> input_bias = {}, Optional<Tensor> hidden_bias = {}) {
  Tensor result_hidden;
  Tensor result_workspace;
  check(atg_nn_gru_cell(result_hidden.put(), result_workspace.put(), input_gates.get(),
      hidden_gates.get(), hidden.get(), input_bias.get(), hidden_bias.get()));
  return {std::move(result_hidden), std::move(result_workspace)};
}

/// The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which
/// is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL.
/// Wraps `atg_nn_gru_cell_backward`. The results are: input_gates, hidden_gates, hidden,
/// input_bias, hidden_bias. The last argument says which of these to compute: input_bias,
/// hidden_bias.
inline nn::GruGradients gru_cell_backward(const Tensor& grad_next_hidden, const Tensor& workspace,
    nn::GruWanted wanted = {}) {
  Tensor result_input_gates;
  Tensor result_hidden_gates;
  Tensor result_hidden;
  Tensor result_input_bias;
  Tensor result_hidden_bias;
  check(atg_nn_gru_cell_backward(result_input_gates.put(), result_hidden_gates.put(),
      result_hidden.put(), wanted.input_bias ? result_input_bias.put() : nullptr,
      wanted.hidden_bias ? result_hidden_bias.put() : nullptr, grad_next_hidden.get(),
      workspace.get()));
  return {std::move(result_input_gates), std::move(result_hidden_gates), std::move(result_hidden),
      std::move(result_input_bias), std::move(result_hidden_bias)};
}

/// The gates are input, forget, candidate and output, each the sum of both gates and both biases.
/// The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is
/// sigmoid(o) times its tanh. Wraps `atg_nn_lstm_cell`. The results are: hidden, cell, workspace.
inline nn::LstmResult lstm_cell(const Tensor& input_gates, const Tensor& hidden_gates,
    const Tensor& cell, Optional<Tensor> input_bias = {}, Optional<Tensor> hidden_bias = {}) {
  Tensor result_hidden;
  Tensor result_cell;
  Tensor result_workspace;
  check(atg_nn_lstm_cell(result_hidden.put(), result_cell.put(), result_workspace.put(),
      input_gates.get(), hidden_gates.get(), cell.get(), input_bias.get(), hidden_bias.get()));
  return {std::move(result_hidden), std::move(result_cell), std::move(result_workspace)};
}

/// The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias, computed
/// only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros. Wraps
/// `atg_nn_lstm_cell_backward`. The results are: gates, cell, bias. The last argument says which of
/// these to compute: bias.
inline nn::LstmGradients lstm_cell_backward(Optional<Tensor> grad_next_hidden,
    Optional<Tensor> grad_next_cell, const Tensor& cell, const Tensor& next_cell,
    const Tensor& workspace, bool wants_bias = true) {
  Tensor result_gates;
  Tensor result_cell;
  Tensor result_bias;
  check(atg_nn_lstm_cell_backward(result_gates.put(), result_cell.put(),
      wants_bias ? result_bias.put() : nullptr, grad_next_hidden.get(), grad_next_cell.get(),
      cell.get(), next_cell.get(), workspace.get()));
  return {std::move(result_gates), std::move(result_cell), std::move(result_bias)};
}

/// Fills result, whose struct_size is set, with what NULL options mean. Wraps
/// `atg_nn_conv_options_defaults`.
inline atg_nn_conv_options conv_options_defaults() {
  auto result = detail::sized<atg_nn_conv_options>();
  check(atg_nn_conv_options_defaults(&result));
  return result;
}

/// Convolves input with weight, and adds bias, which has an element for each output channel. Wraps
/// `atg_nn_conv`.
inline Tensor conv(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    const nn::ConvOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(weight));
  check(atg_nn_conv(result.put(), input.get(), weight.get(), bias.get(), &c_options));
  return result;
}

/// The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed. Wraps
/// `atg_nn_conv_backward`. The results are: input, weight, bias. The last argument says which of
/// these to compute: input, weight, bias.
inline nn::Gradients conv_backward(const Tensor& grad_output, const Tensor& input,
    const Tensor& weight, const nn::ConvOptions& options = {}, nn::Wanted wanted = {}) {
  Tensor result_input;
  Tensor result_weight;
  Tensor result_bias;
  const auto c_options = options.to_c(detail::rank_of(weight));
  check(atg_nn_conv_backward(wanted.input ? result_input.put() : nullptr,
      wanted.weight ? result_weight.put() : nullptr, wanted.bias ? result_bias.put() : nullptr,
      grad_output.get(), input.get(), weight.get(), &c_options));
  return {std::move(result_input), std::move(result_weight), std::move(result_bias)};
}

/// The input's gradient, from the input's shape alone. Wraps `atg_nn_conv_backward_input`.
inline Tensor conv_backward_input(const Tensor& grad_output, List<int64_t> input_shape,
    const Tensor& weight, const nn::ConvOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(weight));
  check(atg_nn_conv_backward_input(result.put(), grad_output.get(), input_shape.data(),
      input_shape.size(), weight.get(), &c_options));
  return result;
}

/// The weight's gradient, from the weight's shape alone. Wraps `atg_nn_conv_backward_weight`.
inline Tensor conv_backward_weight(const Tensor& grad_output, const Tensor& input,
    List<int64_t> weight_shape, const nn::ConvOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(weight_shape));
  check(atg_nn_conv_backward_weight(result.put(), grad_output.get(), input.get(),
      weight_shape.data(), weight_shape.size(), &c_options));
  return result;
}

/// Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient
/// plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if
/// grad_input is given and grad_weight is not, and weight in the opposite case. Wraps
/// `atg_nn_conv_accumulate`.
inline void conv_accumulate(Optional<Tensor> grad_input, Optional<Tensor> grad_weight,
    Optional<Tensor> grad_bias, const Tensor& grad_output, Optional<Tensor> input = {},
    Optional<Tensor> weight = {}, double alpha = 1.0, double beta = 1.0,
    const nn::ConvOptions& options = {}) {
  const auto c_options = options.to_c(detail::rank_of(weight, grad_weight));
  check(atg_nn_conv_accumulate(grad_input.get(), grad_weight.get(), grad_bias.get(),
      grad_output.get(), input.get(), weight.get(), alpha, beta, &c_options));
}

/// A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the
/// input, and scaled by mask. offset and mask have the output's shape but for the channels. With G
/// offset groups, which split the input's channels evenly, those are (G, kernel height, kernel
/// width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask. G
/// follows from offset's shape. options may not be transposed; its groups are the weight's. Wraps
/// `atg_nn_deform_conv2d`.
inline Tensor deform_conv2d(const Tensor& input, const Tensor& offset, const Tensor& weight,
    Optional<Tensor> mask = {}, Optional<Tensor> bias = {}, const nn::ConvOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(weight));
  check(atg_nn_deform_conv2d(result.put(), input.get(), offset.get(), weight.get(), mask.get(),
      bias.get(), &c_options));
  return result;
}

/// The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are computed.
/// With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient is the
/// slope toward the next greater one. Wraps `atg_nn_deform_conv2d_backward`. The results are:
/// input, offset, weight, mask, bias. The last argument says which of these to compute: input,
/// offset, weight, mask, bias.
inline nn::DeformGradients deform_conv2d_backward(const Tensor& grad_output, const Tensor& input,
    const Tensor& offset, const Tensor& weight, Optional<Tensor> mask = {},
    const nn::ConvOptions& options = {}, nn::DeformWanted wanted = {}) {
  Tensor result_input;
  Tensor result_offset;
  Tensor result_weight;
  Tensor result_mask;
  Tensor result_bias;
  const auto c_options = options.to_c(detail::rank_of(weight));
  check(atg_nn_deform_conv2d_backward(wanted.input ? result_input.put() : nullptr,
      wanted.offset ? result_offset.put() : nullptr, wanted.weight ? result_weight.put() : nullptr,
      wanted.mask ? result_mask.put() : nullptr, wanted.bias ? result_bias.put() : nullptr,
      grad_output.get(), input.get(), offset.get(), weight.get(), mask.get(), &c_options));
  return {std::move(result_input), std::move(result_offset), std::move(result_weight),
      std::move(result_mask), std::move(result_bias)};
}

/// Adds the vector bias to input. Wraps `atg_nn_bias_add`.
inline Tensor bias_add(const Tensor& input, const Tensor& bias, int64_t channel_axis = 1) {
  Tensor result;
  check(atg_nn_bias_add(result.put(), input.get(), bias.get(), channel_axis));
  return result;
}

/// The gradient of any layer's bias: the sum of grad_output over every other axis. Wraps
/// `atg_nn_bias_backward`.
inline Tensor bias_backward(const Tensor& grad_output, int64_t channel_axis = 1) {
  Tensor result;
  check(atg_nn_bias_backward(result.put(), grad_output.get(), channel_axis));
  return result;
}

/// Fills result, whose struct_size is set, with what NULL options mean. Wraps
/// `atg_nn_pool_options_defaults`.
inline atg_nn_pool_options pool_options_defaults() {
  auto result = detail::sized<atg_nn_pool_options>();
  check(atg_nn_pool_options_defaults(&result));
  return result;
}

/// Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
/// a window with no element of the input gives minus infinity and the index -1. Wraps
/// `atg_nn_max_pool`.
inline Tensor max_pool(const Tensor& input, List<int64_t> kernel_size,
    const nn::PoolOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(kernel_size));
  check(atg_nn_max_pool(result.put(), nullptr, input.get(), kernel_size.data(), kernel_size.size(),
      &c_options));
  return result;
}

/// Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
/// a window with no element of the input gives minus infinity and the index -1. Wraps
/// `atg_nn_max_pool`. The results are: values, indices.
inline nn::Maxima max_pool_with_indices(const Tensor& input, List<int64_t> kernel_size,
    const nn::PoolOptions& options = {}) {
  Tensor result;
  Tensor result_indices;
  const auto c_options = options.to_c(detail::rank_of(kernel_size));
  check(atg_nn_max_pool(result.put(), result_indices.put(), input.get(), kernel_size.data(),
      kernel_size.size(), &c_options));
  return {std::move(result), std::move(result_indices)};
}

/// The gradient of atg_nn_max_pool without saved indices: it finds the maxima again. Wraps
/// `atg_nn_max_pool_backward`.
inline Tensor max_pool_backward(const Tensor& grad_output, const Tensor& input,
    List<int64_t> kernel_size, const nn::PoolOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(kernel_size));
  check(atg_nn_max_pool_backward(result.put(), grad_output.get(), input.get(), kernel_size.data(),
      kernel_size.size(), &c_options));
  return result;
}

/// The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an
/// index out of range is an error. On other devices, where looking would stall, it puts a NaN in
/// result. Wraps `atg_nn_max_pool_backward_from_indices`.
inline Tensor max_pool_backward_from_indices(const Tensor& grad_output, const Tensor& indices,
    List<int64_t> input_shape, size_t spatial_ndim, NnChannels channels = NnChannels::First) {
  Tensor result;
  check(atg_nn_max_pool_backward_from_indices(result.put(), grad_output.get(), indices.get(),
      input_shape.data(), input_shape.size(), spatial_ndim, atg_nn_channels(channels)));
  return result;
}

/// Each window's mean. A window in which nothing counts gives 0. Wraps `atg_nn_avg_pool`.
inline Tensor avg_pool(const Tensor& input, List<int64_t> kernel_size,
    const nn::PoolOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(kernel_size));
  check(atg_nn_avg_pool(result.put(), input.get(), kernel_size.data(), kernel_size.size(),
      &c_options));
  return result;
}

/// The gradient of atg_nn_avg_pool, from the input's shape alone. Wraps `atg_nn_avg_pool_backward`.
inline Tensor avg_pool_backward(const Tensor& grad_output, List<int64_t> input_shape,
    List<int64_t> kernel_size, const nn::PoolOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c(detail::rank_of(kernel_size));
  check(atg_nn_avg_pool_backward(result.put(), grad_output.get(), input_shape.data(),
      input_shape.size(), kernel_size.data(), kernel_size.size(), &c_options));
  return result;
}

/// Max pooling to a given size. On an axis of n elements, output i of m covers those from floor(i *
/// n / m) up to, but not including, ceil((i + 1) * n / m). Wraps `atg_nn_adaptive_max_pool`. The
/// results are: values, indices.
inline nn::Maxima adaptive_max_pool(const Tensor& input, List<int64_t> output_size,
    NnChannels channels = NnChannels::First) {
  Tensor result;
  Tensor result_indices;
  check(atg_nn_adaptive_max_pool(result.put(), result_indices.put(), input.get(),
      output_size.data(), output_size.size(), atg_nn_channels(channels)));
  return {std::move(result), std::move(result_indices)};
}

/// The gradient of atg_nn_adaptive_max_pool without saved indices. Wraps
/// `atg_nn_adaptive_max_pool_backward`.
inline Tensor adaptive_max_pool_backward(const Tensor& grad_output, const Tensor& input,
    size_t spatial_ndim, NnChannels channels = NnChannels::First) {
  Tensor result;
  check(atg_nn_adaptive_max_pool_backward(result.put(), grad_output.get(), input.get(),
      spatial_ndim, atg_nn_channels(channels)));
  return result;
}

/// Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool. Wraps
/// `atg_nn_adaptive_avg_pool`.
inline Tensor adaptive_avg_pool(const Tensor& input, List<int64_t> output_size,
    NnChannels channels = NnChannels::First) {
  Tensor result;
  check(atg_nn_adaptive_avg_pool(result.put(), input.get(), output_size.data(), output_size.size(),
      atg_nn_channels(channels)));
  return result;
}

/// The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone. Wraps
/// `atg_nn_adaptive_avg_pool_backward`.
inline Tensor adaptive_avg_pool_backward(const Tensor& grad_output, List<int64_t> input_shape,
    size_t spatial_ndim, NnChannels channels = NnChannels::First) {
  Tensor result;
  check(atg_nn_adaptive_avg_pool_backward(result.put(), grad_output.get(), input_shape.data(),
      input_shape.size(), spatial_ndim, atg_nn_channels(channels)));
  return result;
}

/// Fills result, whose struct_size is set, with the default options. Wraps
/// `atg_nn_prepared_options_defaults`.
inline atg_nn_prepared_options prepared_options_defaults() {
  auto result = detail::sized<atg_nn_prepared_options>();
  check(atg_nn_prepared_options_defaults(&result));
  return result;
}

/// input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows weight
/// and bias only. On the CPU an index out of range is an error. On other devices, where looking
/// would stall, it puts NaNs in result; the functions below wait for the device anyway, and always
/// refuse it. Wraps `atg_nn_sparse_linear`.
inline Tensor sparse_linear(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {}) {
  Tensor result;
  check(atg_nn_sparse_linear(result.put(), input.get(), weight.get(), bias.get()));
  return result;
}

/// Adds scale times their gradients to grad_weight and grad_bias. Each touched column of
/// grad_weight also gains weight_decay times that of weight, once. weight may be NULL if
/// weight_decay is 0. Wraps `atg_nn_sparse_linear_accumulate`.
inline void sparse_linear_accumulate(const Tensor& grad_weight, Optional<Tensor> grad_bias,
    const Tensor& grad_output, const Tensor& input, Optional<Tensor> weight = {},
    double scale = 1.0, double weight_decay = 0.0) {
  check(atg_nn_sparse_linear_accumulate(grad_weight.get(), grad_bias.get(), grad_output.get(),
      input.get(), weight.get(), scale, weight_decay));
}

/// Zeroes the touched columns of grad_weight, and all of grad_bias. Wraps
/// `atg_nn_sparse_linear_zero_grad`.
inline void sparse_linear_zero_grad(const Tensor& grad_weight, Optional<Tensor> grad_bias,
    const Tensor& input) {
  check(atg_nn_sparse_linear_zero_grad(grad_weight.get(), grad_bias.get(), input.get()));
}

/// Subtracts learning_rate times their gradients from the touched columns of weight, once each, and
/// from bias. bias and grad_bias are both given or neither. Wraps `atg_nn_sparse_linear_update`.
inline void sparse_linear_update(const Tensor& weight, Optional<Tensor> bias,
    const Tensor& grad_weight, Optional<Tensor> grad_bias, const Tensor& input,
    double learning_rate) {
  check(atg_nn_sparse_linear_update(weight.get(), bias.get(), grad_weight.get(), grad_bias.get(),
      input.get(), learning_rate));
}

/// softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch,
/// key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides
/// heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a
/// key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries,
/// value_size), and may have its queries before its heads in memory. Wraps `atg_nn_attention`.
inline Tensor attention(const Tensor& query, const Tensor& key, const Tensor& value,
    Optional<Tensor> mask = {}, const nn::AttentionOptions& options = {}) {
  Tensor result;
  const auto c_options = options.to_c();
  check(atg_nn_attention(result.put(), query.get(), key.get(), value.get(), mask.get(),
      &c_options));
  return result;
}

/// (input - mean) / sqrt(variance + eps) * weight + bias, over the last axis. Wraps
/// `atg_nn_layer_norm`.
inline Tensor layer_norm(const Tensor& input, Optional<Tensor> weight = {},
    Optional<Tensor> bias = {}, double eps = 1e-05) {
  Tensor result;
  check(atg_nn_layer_norm(result.put(), input.get(), weight.get(), bias.get(), eps));
  return result;
}

/// input / sqrt(mean of its squares + eps) * weight, over the last axis. Wraps `atg_nn_rms_norm`.
inline Tensor rms_norm(const Tensor& input, Optional<Tensor> weight, double eps) {
  Tensor result;
  check(atg_nn_rms_norm(result.put(), input.get(), weight.get(), eps));
  return result;
}

/// Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device.
/// weight is [out_channels, in_channels / groups, kernel...], and bias [out_channels]. Each list
/// has one value for all axes, or one for each, of at most 65536. If not given, stride and dilation
/// are 1, padding_begin is 0, and padding_end is the same as padding_begin. Wraps
/// `atg_nn_prepared_conv`.
inline nn::PreparedLayer prepared_conv(const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, List<int64_t> padding_begin = {}, List<int64_t> padding_end = {},
    List<int64_t> dilation = {}, int64_t groups = 1, const nn::PreparedOptions& options = {}) {
  nn::PreparedLayer result;
  const auto c_options = options.to_c();
  check(atg_nn_prepared_conv(result.put(), weight.get(), bias.get(), stride.data(), stride.size(),
      padding_begin.data(), padding_begin.size(), padding_end.data(), padding_end.size(),
      dilation.data(), dilation.size(), groups, &c_options));
  return result;
}

/// Prepares a linear layer on the weight's device. weight is [out_features, in_features], and bias
/// [out_features]. Wraps `atg_nn_prepared_linear`.
inline nn::PreparedLayer prepared_linear(const Tensor& weight, Optional<Tensor> bias = {},
    const nn::PreparedOptions& options = {}) {
  nn::PreparedLayer result;
  const auto c_options = options.to_c();
  check(atg_nn_prepared_linear(result.put(), weight.get(), bias.get(), &c_options));
  return result;
}

}  // namespace atg::nn

namespace atg::ops {

/// The process's anomaly mode. Wraps `atg_autograd_anomaly_mode`.
inline AnomalyMode autograd_anomaly_mode() {
  atg_anomaly_mode result{};
  check(atg_autograd_anomaly_mode(&result));
  return AnomalyMode(result);
}

/// Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows
/// every recorded operation, so it is for debugging. Set it while no other thread uses autograd.
/// Wraps `atg_autograd_set_anomaly_mode`.
inline void autograd_set_anomaly_mode(AnomalyMode mode) {
  check(atg_autograd_set_anomaly_mode(atg_anomaly_mode(mode)));
}

/// Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that
/// order, and reads no other tensor's data; a name that the file lacks is an error. NULL options
/// are the defaults. Wraps `atg_checkpoint_load_file`.
inline TensorList checkpoint_load_file(Text path, const Texts& names = {},
    const CheckpointOptions& options = {}) {
  TensorList result;
  const auto c_options = options.to_c();
  check(atg_checkpoint_load_file(result.put(), path.get(), names.data(), names.size(), &c_options));
  return result;
}

/// Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies. Wraps
/// `atg_checkpoint_load_memory`.
inline TensorList checkpoint_load_memory(Bytes data, const Texts& names = {},
    const CheckpointOptions& options = {}) {
  TensorList result;
  const auto c_options = options.to_c();
  check(atg_checkpoint_load_memory(result.put(), data.data(), data.size(), names.data(),
      names.size(), &c_options));
  return result;
}

/// Saves as atg_checkpoint_save does, in the format given, whatever the file is named. Wraps
/// `atg_checkpoint_save_file`.
inline void checkpoint_save_file(const TensorList& tensors, Text path, CheckpointFormat format) {
  check(atg_checkpoint_save_file(tensors.get(), path.get(), atg_checkpoint_format(format)));
}

/// The bytes that atg_checkpoint_save_file would write. Wraps `atg_checkpoint_save_memory`.
inline std::string checkpoint_save_memory(const TensorList& tensors,
    CheckpointFormat format = CheckpointFormat::Safetensors) {
  Handle<atg_string> result;
  check(atg_checkpoint_save_memory(result.put(), tensors.get(), atg_checkpoint_format(format)));
  return detail::text(result);
}

/// Fills result, whose struct_size is set, with PyTorch's defaults. Wraps
/// `atg_gradient_scaler_options_defaults`.
inline atg_gradient_scaler_options gradient_scaler_options_defaults() {
  auto result = detail::sized<atg_gradient_scaler_options>();
  check(atg_gradient_scaler_options_defaults(&result));
  return result;
}

/// Sets the recording that this thread's calls go to; NULL, or one that has ended, means none.
/// Several threads may have the same one. A host whose tasks change threads sets it around each
/// call. Wraps `atg_recording_set_current`.
inline void recording_set_current(Optional<Recording> recording = {}) {
  check(atg_recording_set_current(recording.get()));
}

/// The release of the loaded library, such as "1.1.0". Valid for ever. Wraps `atg_version`.
inline const char* version() noexcept {
  return atg_version();
}

/// Whether LibTorch has a part: "cuda", "cudart", "cudnn", "cusolver", "hip", "ipu", "lapack",
/// "lazy", "magma", "mkl", "mkldnn", "mps", "openmp" or "xla". Wraps `atg_torch_has`.
inline bool torch_has(Text part) {
  bool result{};
  check(atg_torch_has(&result, part.get()));
  return result;
}

/// The version of "cudart" or "cudnn", as one number in that library's own way. Wraps
/// `atg_torch_part_version`.
inline int64_t torch_part_version(Text part) {
  int64_t result{};
  check(atg_torch_part_version(&result, part.get()));
  return result;
}

/// The library that runs quantized operators, such as "x86", "fbgemm" or "qnnpack". Wraps
/// `atg_torch_quantized_engine`.
inline std::string torch_quantized_engine() {
  Handle<atg_string> result;
  check(atg_torch_quantized_engine(result.put()));
  return detail::text(result);
}

/// Chooses that library for the process, as torch.backends.quantized.engine does. Call it before
/// loading a quantized model, while no other thread runs an operator. Wraps
/// `atg_torch_set_quantized_engine`.
inline void torch_set_quantized_engine(Text name) {
  check(atg_torch_set_quantized_engine(name.get()));
}

/// The number of threads that run the tasks which a TorchScript model forks. Wraps
/// `atg_threads_interop`.
inline int32_t threads_interop() {
  int32_t result{};
  check(atg_threads_interop(&result));
  return result;
}

/// Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set
/// or a task is first forked; after that, any other count is refused. Wraps
/// `atg_threads_set_interop`.
inline void threads_set_interop(int32_t count) {
  check(atg_threads_set_interop(count));
}

/// Gives the settings in result, whose struct_size is set, and replaces them with settings unless
/// that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
/// no other thread runs a method. Wraps `atg_script_settings_swap`.
inline atg_script_settings script_settings_swap(const std::optional<atg_script_settings>& settings = {}) {
  auto result = detail::sized<atg_script_settings>();
  check(atg_script_settings_swap(&result, detail::pointer(settings)));
  return result;
}

/// Gives the settings in result, whose struct_size is set, and replaces them with settings unless
/// that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
/// no other thread runs an operator. Wraps `atg_settings_swap`.
inline atg_settings settings_swap(const std::optional<atg_settings>& settings = {}) {
  auto result = detail::sized<atg_settings>();
  check(atg_settings_swap(&result, detail::pointer(settings)));
  return result;
}

}  // namespace atg::ops
