// Written by tools/generator. Do not edit.
//
// Owners of handles, and structs of options and results.
#pragma once

#include <atg/cpp/marshal.hpp>

namespace atg {

class AutogradContext;
class Callable;
class GradientHook;
class GradientScaler;
class Module;
class Optimizer;
class Recording;
class NoticeQueue;
class Tensor;
class TensorList;
class Generator;
class Value;

}  // namespace atg

namespace atg::cuda {

class Graph;
class Stream;
class Event;

}  // namespace atg::cuda

namespace atg::distributed {

class ProcessGroup;
class Work;

}  // namespace atg::distributed

namespace atg::nn {

class PreparedLayer;

}  // namespace atg::nn

namespace atg {

/// Text, or a file's bytes, made by the library.
class String : public Handle<atg_string> {
 public:
  using Handle::Handle;
  String() noexcept = default;

#if __has_include(<atg/cpp/members/string.hpp>)
#include <atg/cpp/members/string.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// A tensor. Several handles may name one tensor, and several tensors may share one storage.
class Tensor : public Handle<atg_tensor> {
 public:
  using Handle::Handle;
  Tensor() noexcept = default;
  /// A copy is another handle to the same object.
  Tensor(const Tensor& other) : Handle(other.defined() ? other.retain().release() : nullptr) {}
  Tensor(Tensor&&) noexcept = default;
  Tensor& operator=(const Tensor& other) { return *this = Tensor(other); }
  Tensor& operator=(Tensor&&) noexcept = default;
  ~Tensor() = default;

  /// The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
  /// does not require a gradient, or is no leaf and atg_retain_grad was not called on it. Wraps
  /// `atg_tensor_grad`.
  Tensor grad() const;

  /// Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes
  /// add to it in place. NULL clears the stored gradient, and is accepted for any tensor. Wraps
  /// `atg_tensor_set_grad`.
  void set_grad(Optional<Tensor> gradient = {}) const;

  /// Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
  /// dtype need. A device of ATG_DEFAULT means the CPU. Wraps `atg_tensor_from_data`.
  static Tensor from_bytes(Bytes data, List<int64_t> shape, Dtype dtype,
      Device device = Device::Cpu);

  /// Another handle to the same tensor, to be released on its own. Wraps `atg_tensor_retain`.
  Tensor retain() const;

  /// The number of axes. Wraps `atg_tensor_ndim`.
  size_t ndim() const;

  /// The size of each axis. capacity, in elements, must be at least the number of axes. Wraps
  /// `atg_tensor_shape`.
  std::vector<int64_t> shape() const;

  /// The step along each axis, in elements. capacity must be at least the number of axes. Wraps
  /// `atg_tensor_strides`.
  std::vector<int64_t> strides() const;

  /// The number of elements. Wraps `atg_tensor_numel`.
  int64_t numel() const;

  /// The number of bytes that atg_tensor_read gives. Wraps `atg_tensor_nbytes`.
  size_t nbytes() const;

  /// The element type. Wraps `atg_tensor_dtype`.
  Dtype dtype() const;

  /// The device that holds the data. Wraps `atg_tensor_device`.
  Device device() const;

  /// Whether the tensor is dense, or which sparse form it has. Wraps `atg_tensor_layout`.
  Layout layout() const;

  /// Whether autograd records operations on the tensor. Wraps `atg_tensor_requires_grad`.
  bool requires_grad() const;

  /// The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from
  /// it. It is valid while the storage lives and is not resized. A conjugate or negative view is
  /// refused, as its memory does not hold its values. Wraps `atg_tensor_data`.
  void* data() const;

  /// Whether two dense tensors are views of one storage, even if they have no element in common.
  /// Wraps `atg_tensor_shares_storage`.
  bool shares_storage(const Tensor& other) const;

  /// Whether two handles name one tensor, as `is` does in Python. An in-place operator's result and
  /// its argument do; a view and its base do not. Wraps `atg_tensor_is_same`.
  bool is_same(const Tensor& other) const;

  /// The values, shape, dtype and device as text for people. Values that differ are spelled
  /// differently, in any locale. Past 1000 elements it is abridged. Wraps `atg_tensor_format`.
  std::string format() const;

  /// As atg_tensor_format, with this many decimals, up to 100, in each number that is not an
  /// integer. Wraps `atg_tensor_format_fixed`.
  std::string format_fixed(int32_t decimals) const;

  /// Whether this handle is the only way to the tensor and its memory: no other handle, view, list,
  /// graph or model has either. It is false for a tensor that autograd knows, or that is not dense,
  /// is quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own.
  /// Wraps `atg_tensor_is_exclusive`.
  bool is_exclusive() const;

  /// A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization
  /// scales. Wraps `atg_tensor_deep_copy`.
  Tensor deep_copy() const;

  /// A copy of a dense tensor that shares its memory until either is written to. Memory that
  /// LibTorch did not allocate is copied at once. The first call changes self's storage; after it,
  /// any number of threads may make copies at once while nothing writes to self. Wraps
  /// `atg_tensor_copy_on_write`.
  Tensor copy_on_write() const;

#if __has_include(<atg/cpp/members/tensor.hpp>)
#include <atg/cpp/members/tensor.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// One run of a callback. The library owns it, and releases it when the callback returns.
class AutogradContext {
  atg_autograd_context handle_;

 public:
  explicit AutogradContext(atg_autograd_context handle) noexcept : handle_(handle) {}
  atg_autograd_context get() const noexcept { return handle_; }

  /// Gives the callback's answer: in forward at least one output, and in backward a gradient for
  /// each input, where NULL is zero. The caller still owns its handles. Wraps
  /// `atg_autograd_context_set_results`.
  void set_results(List<Tensor> tensors) const;

  /// Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the
  /// callback returns. Wraps `atg_autograd_context_fail`.
  void fail(Text message) const;

  /// In forward, appends to the tensors that backward will get from atg_autograd_context_saved.
  /// Keep tensors here, not in user_data, where an output would keep its own graph alive for ever
  /// and a change in place would go unnoticed. Wraps `atg_autograd_context_save`.
  void save(List<Tensor> tensors) const;

  /// The tensors that forward saved, in order. Wraps `atg_autograd_context_saved`.
  std::vector<Tensor> saved() const;

  /// Whether the gradient of the input at an index from 0 is wanted. Wraps
  /// `atg_autograd_context_needs_grad`.
  bool needs_grad(size_t index) const;

  /// In forward, declares that it changed this input in place. It must be an output too. Wraps
  /// `atg_autograd_context_mark_dirty`.
  void mark_dirty(const Tensor& input) const;

  /// In forward, declares that this output has no gradient. Wraps
  /// `atg_autograd_context_mark_non_differentiable`.
  void mark_non_differentiable(const Tensor& output) const;

#if __has_include(<atg/cpp/members/autograd_context.hpp>)
#include <atg/cpp/members/autograd_context.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// A value of any kind.
class Value : public Handle<atg_value> {
 public:
  using Handle::Handle;
  Value() noexcept = default;
  /// A copy is another handle to the same object.
  Value(const Value& other) : Handle(other.defined() ? other.retain().release() : nullptr) {}
  Value(Value&&) noexcept = default;
  Value& operator=(const Value& other) { return *this = Value(other); }
  Value& operator=(Value&&) noexcept = default;
  ~Value() = default;

  /// Python's None. Wraps `atg_value_none`.
  static Value none();

  /// A bool. Wraps `atg_value_from_bool`.
  static Value from_bool(bool value);

  /// An integer. Wraps `atg_value_from_int`.
  static Value from_int(int64_t value);

  /// A real number. Wraps `atg_value_from_real`.
  static Value from_real(double value);

  /// A bool, integer, real or complex number. Wraps `atg_value_from_scalar`.
  static Value from_scalar(const Scalar& value);

  /// A copy of a string. Wraps `atg_value_from_string`.
  static Value from_string(Text value);

  /// A value that shares a tensor. Wraps `atg_value_from_tensor`.
  static Value from_tensor(const Tensor& value);

  /// A dtype. A schema's ScalarType takes this, not an integer. Wraps `atg_value_from_dtype`.
  static Value from_dtype(Dtype value);

  /// A layout. Wraps `atg_value_from_layout`.
  static Value from_layout(Layout value);

  /// A memory format. Wraps `atg_value_from_memory_format`.
  static Value from_memory_format(MemoryFormat value);

  /// A device. Wraps `atg_value_from_device`.
  static Value from_device(Device value);

  /// An object that shares a generator. Wraps `atg_value_from_generator`.
  static Value from_generator(const Generator& value);

  /// A list of integers, such as a shape. Wraps `atg_value_from_ints`.
  static Value from_ints(List<int64_t> items);

  /// A list. Wraps `atg_value_list`.
  static Value list(List<Value> items);

  /// A tuple. Wraps `atg_value_tuple`.
  static Value tuple(List<Value> items);

  /// A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ.
  /// Wraps `atg_value_dict`.
  static Value dict(List<Value> keys, List<Value> items);

  /// Another handle to the same value, to be released on its own. Wraps `atg_value_retain`.
  Value retain() const;

  /// What the value holds. Wraps `atg_value_kind_of`.
  ValueKind kind_of() const;

  /// A bool's value. Wraps `atg_value_to_bool`.
  bool to_bool() const;

  /// An integer's value. Past INT64_MAX, read it as a scalar. Wraps `atg_value_to_int`.
  int64_t to_int() const;

  /// A real number's value. Wraps `atg_value_to_real`.
  double to_real() const;

  /// The value of a bool, integer, real or complex number. Wraps `atg_value_to_scalar`.
  Scalar to_scalar() const;

  /// A string's bytes, valid until self is released, and their number without the closing NUL.
  /// Wraps `atg_value_to_string`.
  std::string to_string() const;

  /// A new handle to the tensor. Wraps `atg_value_to_tensor`.
  Tensor to_tensor() const;

  /// A dtype's value. Wraps `atg_value_to_dtype`.
  Dtype to_dtype() const;

  /// A layout's value. Wraps `atg_value_to_layout`.
  Layout to_layout() const;

  /// A memory format's value. Wraps `atg_value_to_memory_format`.
  MemoryFormat to_memory_format() const;

  /// A device's value. Wraps `atg_value_to_device`.
  Device to_device() const;

  /// The number of items in a list, tuple or dictionary. Wraps `atg_value_size`.
  size_t size() const;

  /// The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list
  /// of bools, integers, real numbers or tensors that a call gave still tells which. Wraps
  /// `atg_value_item_kind`.
  ValueKind item_kind() const;

  /// The item of a list, tuple or dictionary at an index from 0. Wraps `atg_value_item`.
  Value item(size_t index) const;

  /// The key at an index: a dictionary's key, a named tuple's field name, or else None. Wraps
  /// `atg_value_key`.
  Value key(size_t index) const;

  /// The item whose key is this string. It is an error if there is none. Wraps `atg_value_find`.
  Value find(Text key) const;

  /// A list of integers, such as a shape. Wraps `atg_value_from_ints`.
  static Value ints(List<int64_t> items);

  /// What the value holds. Wraps `atg_value_kind_of`.
  ValueKind kind() const;

#if __has_include(<atg/cpp/members/value.hpp>)
#include <atg/cpp/members/value.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// An operator or a method, looked up once. It keeps a method's module alive.
class Callable : public Handle<atg_callable> {
 public:
  using Handle::Handle;
  Callable() noexcept = default;

  /// Calls with the arguments in the schema's order. names is NULL, or gives each argument's name,
  /// with "" for those passed by position, which come first. An argument that is left out or NULL
  /// takes its default, or else None if it is optional. Several results come as a tuple, and no
  /// result as None. Wraps `atg_callable_call`.
  Value call_with_names(List<Value> arguments, const Texts& names = {}) const;

  /// The name, arguments and results, as LibTorch writes them. Wraps `atg_callable_schema`.
  std::string schema() const;

#if __has_include(<atg/cpp/members/callable.hpp>)
#include <atg/cpp/members/callable.hpp>
#endif
};

}  // namespace atg

namespace atg::cuda {

/// Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in
/// capture abandons it.
class Graph : public Handle<atg_cuda_graph> {
 public:
  using Handle::Handle;
  Graph() noexcept = default;

  /// Starts to capture the current stream of the current device, which must not be the default
  /// stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for
  /// it or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are
  /// set up; this call waits for the device and empties the cache. A process captures one graph at
  /// a time. With memory_of, the two graphs share their temporaries' memory, so they must replay in
  /// the order of capture and never at once. generators lists those that the work draws from,
  /// besides the device's default. Wraps `atg_cuda_graph_begin`.
  static cuda::Graph begin(Optional<cuda::Graph> memory_of, List<atg_generator> generators);

  /// Ends the capture, from any thread. If it fails, the stream works again and the graph can only
  /// be released. Wraps `atg_cuda_graph_end`.
  void end() const;

  /// Queues the work on the current stream of the graph's device. Random operators draw new
  /// numbers. Wraps `atg_cuda_graph_replay`.
  void replay() const;

#if __has_include(<atg/cpp/members/cuda_graph.hpp>)
#include <atg/cpp/members/cuda_graph.hpp>
#endif
};

}  // namespace atg::cuda

namespace atg::cuda {

/// Names a stream of one device. Releasing the handle leaves the stream and its work alone.
class Stream : public Handle<atg_cuda_stream> {
 public:
  using Handle::Handle;
  Stream() noexcept = default;

  /// Whether a graph is capturing the stream. Wraps `atg_cuda_stream_capturing`.
  bool capturing() const;

  /// The next stream of LibTorch's pool, which has 32 for each device and priority and gives them
  /// out in turn. priority is 0, or negative to run sooner; the device's highest stands for any
  /// beyond it. Wraps `atg_cuda_stream_new`.
  static cuda::Stream create(Device device = Device::Cuda, int32_t priority = 0);

  /// The stream that a new thread uses on a device. Wraps `atg_cuda_stream_default`.
  static cuda::Stream default_for(Device device = Device::Cuda);

  /// The stream that this thread uses on a device. Wraps `atg_cuda_stream_current`.
  static cuda::Stream current(Device device = Device::Cuda);

  /// Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is
  /// the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps
  /// it until no mode names it, and the tensors that were made or held on it are gone from the
  /// cache. Wraps `atg_cuda_stream_wrap`.
  static cuda::Stream wrap(void* native = {}, Device device = Device::Cuda);

  /// The cudaStream_t, for the host's own kernels. The caller does not own it. Wraps
  /// `atg_cuda_stream_native`.
  void* native() const;

  /// The number that stands for the stream in atg_thread_mode. It stays valid after the handle is
  /// released. Every default stream has 0; other streams have one each. Wraps `atg_cuda_stream_id`.
  uint64_t id() const;

  /// The stream's device, with its index. Wraps `atg_cuda_stream_device`.
  Device device() const;

  /// Whether all work queued so far has ended. Wraps `atg_cuda_stream_done`.
  bool done() const;

  /// Waits for all work queued so far. Wraps `atg_cuda_stream_synchronize`.
  void synchronize() const;

  /// Makes later work on self wait for the work now queued on other. The caller does not wait.
  /// Wraps `atg_cuda_stream_wait_stream`.
  void wait_stream(const cuda::Stream& other) const;

  /// Makes later work on self wait for the event's present point. The caller does not wait. Wraps
  /// `atg_cuda_stream_wait_event`.
  void wait_event(const cuda::Event& event) const;

  /// Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once
  /// the tensor is freed, its memory is not reused until the work then queued on self has ended.
  /// Wraps `atg_cuda_stream_hold`.
  void hold(const Tensor& tensor) const;

  /// Makes later work on self wait for the event's present point. The caller does not wait. Wraps
  /// `atg_cuda_stream_wait_event`.
  void wait(const cuda::Event& event) const;

  /// Makes later work on self wait for the work now queued on other. The caller does not wait.
  /// Wraps `atg_cuda_stream_wait_stream`.
  void wait(const cuda::Stream& other) const;

#if __has_include(<atg/cpp/members/cuda_stream.hpp>)
#include <atg/cpp/members/cuda_stream.hpp>
#endif
};

}  // namespace atg::cuda

namespace atg::cuda {

/// A point in a stream's work.
class Event : public Handle<atg_cuda_event> {
 public:
  using Handle::Handle;
  Event() noexcept = default;

  /// Makes an event, which counts as done until it is recorded. Timing makes recording slower.
  /// Wraps `atg_cuda_event_new`.
  static cuda::Event create(bool timing = false);

  /// Moves the event to the end of the work now queued on a stream. NULL means the current stream
  /// of the current device. Wraps `atg_cuda_event_record`.
  void record(Optional<cuda::Stream> stream = {}) const;

  /// Whether the work before the event has ended. Wraps `atg_cuda_event_done`.
  bool done() const;

  /// Waits for the work before the event. Wraps `atg_cuda_event_synchronize`.
  void synchronize() const;

  /// Waits for two timing events that were recorded on one device, and gives the milliseconds from
  /// self to end on the GPU's clock. Wraps `atg_cuda_event_elapsed_ms`.
  double elapsed_ms(const cuda::Event& end) const;

#if __has_include(<atg/cpp/members/cuda_event.hpp>)
#include <atg/cpp/members/cuda_event.hpp>
#endif
};

}  // namespace atg::cuda

namespace atg::distributed {

/// How to join a group. Zero is every field's default.
struct ProcessGroupOptions {
  /// How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.
  uint64_t timeout_ms = 0;
  /// Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.
  std::optional<Device> device{};
  /// 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.
  bool external_store = false;
  /// On the CPU, the ranks compare their calls before each collective, and all get an error if they
  /// differ. 1 on any rank saves that exchange; calls that differ can then end the process. A group
  /// with a rank that is not libatg's never compares.
  bool unchecked = false;

  /// The C struct, which borrows from this one.
  atg_process_group_options to_c() const {
    auto c = detail::sized<atg_process_group_options>();
    c.timeout_ms = timeout_ms;
    c.device = detail::constant(device);
    c.external_store = external_store ? 1 : 0;
    c.unchecked = unchecked ? 1 : 0;
    return c;
  }
};

}  // namespace atg::distributed

namespace atg::distributed {

/// A collective that has been started. Releasing it neither waits nor cancels.
class [[nodiscard]] Work : public Handle<atg_work> {
 public:
  using Handle::Handle;
  Work() noexcept = default;

  /// Waits for the collective, and gives its error or its tensor: the one that it changed or made,
  /// and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is
  /// the current stream that waits, except for a barrier. Wraps `atg_work_wait`.
  Tensor wait() const;

  /// Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
  /// Wraps `atg_work_done`.
  bool done() const;

#if __has_include(<atg/cpp/members/work.hpp>)
#include <atg/cpp/members/work.hpp>
#endif
};

}  // namespace atg::distributed

namespace atg::distributed {

/// One process's membership of a group. Releasing it waits for the collectives it has started.
class ProcessGroup : public Handle<atg_process_group> {
 public:
  using Handle::Handle;
  ProcessGroup() noexcept = default;

  /// Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks.
  /// They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on
  /// the CPU also listens for its peers on a free port of listen_address; NULL is the address of
  /// this machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or
  /// "localhost" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the
  /// defaults. Wraps `atg_process_group_new`.
  static distributed::ProcessGroup create(Text address, int32_t port, int32_t rank,
      int32_t world_size, Text listen_address = {},
      const distributed::ProcessGroupOptions& options = {});

  /// As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a
  /// host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True
  /// implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none. Wraps
  /// `atg_process_group_from_env`.
  static distributed::ProcessGroup create_from_env(Text listen_address = {},
      const distributed::ProcessGroupOptions& options = {});

  /// This process's number in the group, from 0. Wraps `atg_process_group_rank`.
  int32_t rank() const;

  /// The number of ranks. Wraps `atg_process_group_world_size`.
  int32_t world_size() const;

  /// The device that this rank's tensors must be on. Wraps `atg_process_group_device`.
  Device device() const;

  /// Replaces tensor, on every rank, with the reduction of all the ranks' tensors. Wraps
  /// `atg_process_group_all_reduce`.
  void all_reduce(const Tensor& tensor, ReduceOp op = ReduceOp::Sum) const;

  /// Replaces tensor, on every rank, with that of the rank root. Wraps
  /// `atg_process_group_broadcast`.
  void broadcast(const Tensor& tensor, int32_t root) const;

  /// All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes
  /// counts as one of shape [1]. Wraps `atg_process_group_all_gather`.
  Tensor all_gather(const Tensor& input) const;

  /// Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and
  /// gives this rank's part. Wraps `atg_process_group_reduce_scatter`.
  Tensor reduce_scatter(const Tensor& input, ReduceOp op = ReduceOp::Sum) const;

  /// Waits until every rank has called it, and has finished the collectives that it started before.
  /// Wraps `atg_process_group_barrier`.
  void barrier() const;

  /// Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns. Wraps
  /// `atg_process_group_all_reduce_async`.
  distributed::Work all_reduce_async(const Tensor& tensor, ReduceOp op = ReduceOp::Sum) const;

  /// Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns. Wraps
  /// `atg_process_group_broadcast_async`.
  distributed::Work broadcast_async(const Tensor& tensor, int32_t root) const;

  /// Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns. Wraps
  /// `atg_process_group_all_gather_async`.
  distributed::Work all_gather_async(const Tensor& input) const;

  /// Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
  /// Wraps `atg_process_group_reduce_scatter_async`.
  distributed::Work reduce_scatter_async(const Tensor& input, ReduceOp op = ReduceOp::Sum) const;

  /// Starts atg_process_group_barrier. Wraps `atg_process_group_barrier_async`.
  distributed::Work barrier_async() const;

  /// Replaces the stored gradient of each of parameters, which are leaves, with its average over
  /// the ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A
  /// gradient that some ranks lack counts as zeros there, and one that all lack stays absent.
  /// Sparse gradients are refused. If the exchange fails, no gradient changes. Every rank must be
  /// libatg's. On CUDA the caller waits for the GPU only if one of parameters has no gradient on
  /// this rank. Wraps `atg_process_group_average_gradients`.
  void average_gradients(List<Tensor> parameters, size_t bucket_bytes = 0) const;

  /// Waits for the collectives that this rank has started, and leaves the group. Later ones are
  /// refused, and the release has nothing to wait for. Closing again does nothing. In a release
  /// callback it only starts to close. Wraps `atg_process_group_close`.
  void close() const;

  /// Closes the group without waiting for any peer, from any thread. Its unfinished and later
  /// collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU. Wraps
  /// `atg_process_group_abort`.
  void abort() const;

#if __has_include(<atg/cpp/members/process_group.hpp>)
#include <atg/cpp/members/process_group.hpp>
#endif
};

}  // namespace atg::distributed

namespace atg {

/// What removes a hook. Releasing it leaves the hook in place.
class GradientHook : public Handle<atg_gradient_hook> {
 public:
  using Handle::Handle;
  GradientHook() noexcept = default;

  /// Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread
  /// may call this, and so may the hook. Wraps `atg_gradient_hook_remove`.
  void remove() const;

#if __has_include(<atg/cpp/members/gradient_hook.hpp>)
#include <atg/cpp/members/gradient_hook.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// How the scale changes. Start from atg_gradient_scaler_options_defaults.
struct GradientScalerOptions {
  /// The first scale. Above 0, and finite as a float32.
  double initial_scale = 65536.0;
  /// Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.
  double growth_factor = 2.0;
  /// Multiplies the scale after an overflow. Between 0 and 1.
  double backoff_factor = 0.5;
  /// At least 1.
  int64_t growth_interval = 2000;

  /// The C struct, which borrows from this one.
  atg_gradient_scaler_options to_c() const {
    auto c = detail::sized<atg_gradient_scaler_options>();
    c.initial_scale = initial_scale;
    c.growth_factor = growth_factor;
    c.backoff_factor = backoff_factor;
    c.growth_interval = growth_interval;
    return c;
  }
};

}  // namespace atg

namespace atg {

/// A fixed sequence of tensors, each with an optional name.
class TensorList : public Handle<atg_tensor_list> {
 public:
  using Handle::Handle;
  TensorList() noexcept = default;

  /// A dictionary of strings: the metadata that the list was loaded with or given, such as
  /// safetensors' __metadata__. Saving the list writes it, in any format. Wraps
  /// `atg_tensor_list_metadata`.
  Value metadata() const;

  /// A list of the same tensors and names whose metadata is these entries alone. The strings are
  /// UTF-8, and the keys differ. Wraps `atg_tensor_list_with_metadata`.
  TensorList with_metadata(const Texts& keys, const Texts& values) const;

  /// A dictionary of what else the list's file held: numbers, strings, None, and lists of those,
  /// named as its tensors are, such as "epoch" and "optimizer.param_groups.0.lr". Saving leaves
  /// them out. Wraps `atg_tensor_list_plain_values`.
  Value plain_values() const;

  /// Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is
  /// copied. Names other than "" must differ. Wraps `atg_tensor_list_new`.
  static TensorList create(List<Tensor> tensors, const Texts& names = {});

  /// The number of tensors. Wraps `atg_tensor_list_size`.
  size_t size() const;

  /// A new handle to the tensor at an index from 0, or NULL if that tensor is undefined. Wraps
  /// `atg_tensor_list_get`.
  Tensor at(size_t index) const;

  /// The name at an index, or "" if it has none. Valid until self is released. Wraps
  /// `atg_tensor_list_name`.
  std::string name(size_t index) const;

  /// A new handle to the tensor with this name. It is an error if there is none. Wraps
  /// `atg_tensor_list_find`.
  Tensor find(Text name) const;

#if __has_include(<atg/cpp/members/tensor_list.hpp>)
#include <atg/cpp/members/tensor_list.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// A scale, which falls when gradients overflow and rises while they do not. Calls take turns.
class GradientScaler : public Handle<atg_gradient_scaler> {
 public:
  using Handle::Handle;
  GradientScaler() noexcept = default;

  /// Makes a scaler, for tensors on any device. NULL options are the defaults. Wraps
  /// `atg_gradient_scaler_new`.
  static GradientScaler create(const GradientScalerOptions& options = {});

  /// The loss times the scale, to run the backward pass from. Wraps
  /// `atg_gradient_scaler_scale_loss`.
  Tensor scale_loss(const Tensor& loss) const;

  /// Divides an optimizer's stored gradients by the scale, so that they can be read or clipped
  /// before the step, and tells whether all are finite. It may come once for each optimizer between
  /// updates. Gradients that are themselves float16 are refused: keep parameters in float32, under
  /// autocast. Wraps `atg_gradient_scaler_unscale`.
  bool unscale(const Optimizer& optimizer) const;

  /// Unscales the gradients unless that was done, and steps the optimizer if all are finite. result
  /// tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is
  /// refused. Wraps `atg_gradient_scaler_step`.
  bool step(const Optimizer& optimizer) const;

  /// Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale.
  /// Wraps `atg_gradient_scaler_update`.
  void update() const;

  /// The present scale. Wraps `atg_gradient_scaler_scale`.
  double scale() const;

  /// Replaces the scale, between iterations. It is above 0, and finite as a float32. Wraps
  /// `atg_gradient_scaler_set_scale`.
  void set_scale(double scale) const;

  /// The scale, the options and the progress towards growth, as named tensors for
  /// atg_checkpoint_save. Every name starts with prefix, and NULL means "scaler.". Wraps
  /// `atg_gradient_scaler_state`.
  TensorList state(Text prefix = {}) const;

  /// Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and
  /// starts a new iteration. On failure nothing changes. Wraps `atg_gradient_scaler_set_state`.
  void set_state(const TensorList& state, Text prefix = {}) const;

#if __has_include(<atg/cpp/members/gradient_scaler.hpp>)
#include <atg/cpp/members/gradient_scaler.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// How to load a model. Zero is every field's default.
struct ModuleOptions {
  /// 1 runs the model's operators as they were saved. An exported or recorded module is otherwise
  /// optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites
  /// each method during its first calls, which makes those slow.
  bool unoptimized = false;
  /// 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.
  bool exact = false;
  /// 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as
  /// ATG_PREPARED_PATH_INT8 does.
  bool int8 = false;
  /// 1 gives a recorded module copies of the tensors that its calls used, so that it shares none
  /// with the host. Other modules always have their own.
  bool own_tensors = false;

  /// The C struct, which borrows from this one.
  atg_module_options to_c() const {
    auto c = detail::sized<atg_module_options>();
    c.unoptimized = unoptimized ? 1 : 0;
    c.exact = exact ? 1 : 0;
    c.int8 = int8 ? 1 : 0;
    c.own_tensors = own_tensors ? 1 : 0;
    return c;
  }
};

}  // namespace atg

namespace atg {

/// A loaded model. Several threads may call its methods at once, if they do not change it. Through
/// atg_module_run they always may. No other thread may use it while one changes the tensors that it
/// gave out, or their gradients.
class Module : public Handle<atg_module> {
 public:
  using Handle::Handle;
  Module() noexcept = default;

  /// Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU).
  /// Its one method is "forward". NULL options are the defaults, which optimise it for inference.
  /// Any number of threads may call it at once. Wraps `atg_module_load_exported`.
  static Module load_exported(Text path, Device device = Device::Cpu,
      const ModuleOptions& options = {});

  /// An optimised copy of an exported or recorded module, with the weights and buffers as they are
  /// now. It shares nothing with the original, and cannot be saved. Wraps `atg_module_optimize`.
  Module optimize(const ModuleOptions& options = {}) const;

  /// What the optimiser did to an exported or recorded module, as a line of text for each change,
  /// such as "fused: conv2d + batch_norm + relu". It is for people, and may change between
  /// releases. Wraps `atg_module_optimizations`.
  std::string optimizations() const;

  /// Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU).
  /// Wraps `atg_module_load_torchscript`.
  static Module load_torchscript(Text path, Device device = Device::Cpu);

  /// Loads as atg_module_load_torchscript does. NULL options are the defaults. Wraps
  /// `atg_module_load_torchscript_file`.
  static Module load_torchscript_file(Text path, Device device = Device::Cpu,
      const ModuleOptions& options = {});

  /// Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep.
  /// Wraps `atg_module_load_torchscript_memory`.
  static Module load_torchscript_memory(Bytes data, Device device = Device::Cpu,
      const ModuleOptions& options = {});

  /// Loads a model from an AOTInductor package (.pt2). Its one method is "forward". A model_name of
  /// NULL means "model". device is ATG_DEFAULT, or a device of the type that it was compiled for.
  /// Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without
  /// which the compiled code reads past the end of a wrong input. Wraps
  /// `atg_module_load_aot_inductor`.
  static Module load_aot_inductor(Text path, Text model_name = {},
      std::optional<Device> device = {});

  /// A list of the methods' names. Wraps `atg_module_methods`.
  Value method_list() const;

  /// A method, such as "forward", or a submodule's, such as "encoder.forward". Its arguments do not
  /// include the module. Wraps `atg_module_method`.
  Callable method(Text name) const;

  /// Calls the method "forward" with tensors, and lists the tensors that it returns, in order.
  /// Their names are their keys or positions, joined by dots where they nest. None shares memory
  /// with another tensor. As with atg_module_method, their graph may lead to the module's
  /// parameters. Wraps `atg_module_forward`.
  TensorList forward(List<Tensor> inputs) const;

  /// A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported
  /// or recorded module; or an entry of an AOTInductor package's metadata. Wraps
  /// `atg_module_attribute`.
  Value attribute(Text name) const;

  /// The module's own parameters, not copies, as Python's named_parameters gives them. It must be
  /// TorchScript, or else exported or recorded and not optimised. Wraps `atg_module_parameters`.
  TensorList parameters() const;

  /// The module's own buffers, not copies, as Python's named_buffers gives them. An optimised
  /// export lists only those that it updates, and an AOTInductor package refuses. Wraps
  /// `atg_module_buffers`.
  TensorList buffers() const;

  /// Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the
  /// mode that it was saved in. No method may be running. Wraps `atg_module_set_training`.
  void set_training(bool training) const;

  /// A TorchScript module's submodule, such as "encoder.layers.0". The two share their parameters.
  /// Wraps `atg_module_submodule`.
  Module submodule(Text name) const;

  /// A list of the names of the extra files, such as a vocabulary, that were saved with the module.
  /// Wraps `atg_module_extra_files`.
  Value extra_files() const;

  /// The bytes of an extra file. Wraps `atg_module_extra_file`.
  std::string extra_file(Text name) const;

  /// Adds or replaces an extra file, for atg_module_save to write. name is a relative path in
  /// UTF-8. Wraps `atg_module_set_extra_file`.
  void set_extra_file(Text name, Bytes data) const;

  /// Writes the module as it is now, with its extra files, in the format that it came from. The
  /// file is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported
  /// program. An AOTInductor package, and an export that was optimised, cannot be saved. Wraps
  /// `atg_module_save`.
  void save(Text path) const;

  /// The bytes that atg_module_save would write. Wraps `atg_module_save_memory`.
  std::string save_memory() const;

  /// Calls a method as atg_callable_call does, but so that any threads may, and neither side can
  /// reach the other's tensors afterwards. It records no gradients, copies each result that
  /// something else refers to, and refuses objects. A method that is not pure waits for other calls
  /// of this function to end, and gets copies of its arguments. Wraps `atg_module_run`.
  Value run(Text method, List<Value> arguments, const Texts& names = {}) const;

  /// Whether a method, in the module's present training mode, is sure neither to change the module
  /// nor to keep an argument. Calls of such methods run together in atg_module_run. Wraps
  /// `atg_module_is_pure`.
  bool is_pure(Text method) const;

  /// An object of a TorchScript class as a module, which gives its methods and attributes. Wraps
  /// `atg_module_from_object`.
  static Module from_object(const Value& object);

  /// Makes an object of a class that a TorchScript module's file defines, such as "__torch__.Pair".
  /// Wraps `atg_module_new_object`.
  Value new_object(Text class_name, List<Value> arguments) const;

#if __has_include(<atg/cpp/members/module.hpp>)
#include <atg/cpp/members/module.hpp>
#endif
};

}  // namespace atg

namespace atg::nn {

/// What a prepared layer does besides its weight and bias. The tensors are borrowed for the call.
struct PreparedOptions {
  /// A batch norm's running mean, one value for each output channel, or NULL for no batch norm.
  Tensor norm_mean{};
  /// Its running variance, given exactly when norm_mean is.
  Tensor norm_variance{};
  /// Its scale, or NULL for ones.
  Tensor norm_weight{};
  /// Its shift, or NULL for zeros.
  Tensor norm_bias{};
  /// What it adds to the variance.
  double norm_eps = 1e-05;
  /// The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.
  double negative_slope = 0.01;
  /// Applied after the residual is added.
  PreparedActivation activation = PreparedActivation::None;
  /// The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16
  /// or float64. The batch norm is folded in before the parameters are rounded to it.
  std::optional<Dtype> dtype{};
  /// The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one.
  std::optional<PreparedPath> path{};

  /// The C struct, which borrows from this one.
  atg_nn_prepared_options to_c() const {
    auto c = detail::sized<atg_nn_prepared_options>();
    c.norm_mean = norm_mean.get();
    c.norm_variance = norm_variance.get();
    c.norm_weight = norm_weight.get();
    c.norm_bias = norm_bias.get();
    c.norm_eps = norm_eps;
    c.negative_slope = negative_slope;
    c.activation = atg_prepared_activation(activation);
    c.dtype = detail::constant(dtype);
    c.path = detail::constant(path);
    return c;
  }
};

}  // namespace atg::nn

namespace atg::nn {

/// A convolution or linear layer for inference. Any number of threads may run one at once.
class PreparedLayer : public Handle<atg_prepared_layer> {
 public:
  using Handle::Handle;
  PreparedLayer() noexcept = default;

  /// Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device.
  /// weight is [out_channels, in_channels / groups, kernel...], and bias [out_channels]. Each list
  /// has one value for all axes, or one for each, of at most 65536. If not given, stride and
  /// dilation are 1, padding_begin is 0, and padding_end is the same as padding_begin. Wraps
  /// `atg_nn_prepared_conv`.
  static nn::PreparedLayer conv(const Tensor& weight, Optional<Tensor> bias = {},
      List<int64_t> stride = {}, List<int64_t> padding_begin = {}, List<int64_t> padding_end = {},
      List<int64_t> dilation = {}, int64_t groups = 1, const nn::PreparedOptions& options = {});

  /// Prepares a linear layer on the weight's device. weight is [out_features, in_features], and
  /// bias [out_features]. Wraps `atg_nn_prepared_linear`.
  static nn::PreparedLayer linear(const Tensor& weight, Optional<Tensor> bias = {},
      const nn::PreparedOptions& options = {});

  /// Runs a layer. input is [batch, in_channels, size...] for a convolution, where the batch axis
  /// may be left out, and [..., in_features] for a linear layer. residual has the result's shape.
  /// Both have the layer's dtype and device, may have any strides, and must not require grad. The
  /// result's channels may be last in memory. The thread's grad and autocast modes have no effect.
  /// Wraps `atg_nn_prepared_run`.
  Tensor run(const Tensor& input, Optional<Tensor> residual = {}) const;

  /// The same, but writes over residual, which saves a copy. It may share memory with input. If an
  /// argument is refused, residual is unchanged. Wraps `atg_nn_prepared_run_in_place`.
  Tensor run_in_place(const Tensor& input, const Tensor& residual) const;

  /// The path that a layer runs on. It never changes. Wraps `atg_nn_prepared_path`.
  PreparedPath path() const;

#if __has_include(<atg/cpp/members/prepared_layer.hpp>)
#include <atg/cpp/members/prepared_layer.hpp>
#endif
};

}  // namespace atg::nn

namespace atg {

/// Groups of parameters, numbered from 0, with their options and state. Calls on one take turns.
class Optimizer : public Handle<atg_optimizer> {
 public:
  using Handle::Handle;
  Optimizer() noexcept = default;

  /// Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and
  /// of a floating-point or complex dtype. It shares them with the caller. NULL options are the
  /// defaults. Wraps `atg_optimizer_new`.
  static Optimizer create(OptimizerAlgorithm algorithm, List<Tensor> parameters,
      const std::optional<atg_optimizer_options>& options = {});

  /// Adds a group of parameters that are in no other, and gives its number. NULL options are those
  /// that the optimizer was made with. Wraps `atg_optimizer_add_group`.
  size_t add_group(List<Tensor> parameters,
      const std::optional<atg_optimizer_options>& options = {}) const;

  /// Appends parameters that are in no group to one that exists. They start with no state, and
  /// L-BFGS forgets its history. Wraps `atg_optimizer_add_parameters`.
  void add_parameters(size_t group, List<Tensor> parameters) const;

  /// The number of groups. Wraps `atg_optimizer_group_count`.
  size_t group_count() const;

  /// A group's parameters. Wraps `atg_optimizer_group_parameters`.
  std::vector<Tensor> group_parameters(size_t group) const;

  /// Fills result, whose struct_size is set, with a group's options. Wraps
  /// `atg_optimizer_group_options`.
  atg_optimizer_options group_options(size_t group) const;

  /// Replaces a group's options. The state that it has built up stays. Wraps
  /// `atg_optimizer_set_group_options`.
  void set_group_options(size_t group, const atg_optimizer_options& options) const;

  /// A group's learning rate. Wraps `atg_optimizer_learning_rate`.
  double learning_rate(size_t group = 0) const;

  /// Sets a group's learning rate. Wraps `atg_optimizer_set_learning_rate`.
  void set_learning_rate(size_t group, double learning_rate) const;

  /// Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with
  /// no weight decay takes sparse gradients; the others refuse them before they change anything.
  /// Wraps `atg_optimizer_step`.
  void step() const;

  /// Steps from the stored gradients and the loss, one real number, that they belong to. If
  /// result_again is true, the step is not over: clear the gradients, compute the loss and its
  /// gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its
  /// step is over, it keeps the options that the step began with, gives no state and takes no
  /// parameters. Wraps `atg_optimizer_step_with_loss`.
  bool step_with_loss(const Tensor& loss) const;

  /// Gives up a step that is not over, if there is one: the parameters and the state go back to
  /// what they were before it. Wraps `atg_optimizer_cancel_step`.
  void cancel_step() const;

  /// Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL. Wraps
  /// `atg_optimizer_zero_grad`.
  void zero_grad() const;

  /// A copy of every group's options and state, without the parameters, as named tensors for
  /// atg_checkpoint_save. Every name starts with prefix, and NULL means "optimizer.". Wraps
  /// `atg_optimizer_state`.
  TensorList state(Text prefix = {}) const;

  /// Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix.
  /// The algorithm, the sizes of the groups and the shapes of the parameters must be the same;
  /// their device and precision may differ. On failure nothing changes. Wraps
  /// `atg_optimizer_set_state`.
  void set_state(const TensorList& state, Text prefix = {}) const;

#if __has_include(<atg/cpp/members/optimizer.hpp>)
#include <atg/cpp/members/optimizer.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// Calls that are being recorded. Releasing it before its end abandons it.
class [[nodiscard]] Recording : public Handle<atg_recording> {
 public:
  using Handle::Handle;
  Recording() noexcept = default;

  /// Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it
  /// cannot use the values of the inputs, or of what is computed from them. names is empty, or has
  /// an identifier for each input. Wraps `atg_recording_begin`.
  static Recording begin(List<Tensor> inputs, const Texts& names = {});

  /// Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported.
  /// Its "forward" returns the one output or a tuple of them, or a dictionary if names has one for
  /// each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and
  /// writes to those that they wrote to, so no other thread may use the module while the host uses
  /// them. Wraps `atg_recording_end`.
  Module end(List<Tensor> outputs, const Texts& names = {},
      const ModuleOptions& options = {}) const;

#if __has_include(<atg/cpp/members/recording.hpp>)
#include <atg/cpp/members/recording.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// Collects release notices for a host that must not be called back.
class NoticeQueue : public Handle<atg_notice_queue> {
 public:
  using Handle::Handle;
  NoticeQueue() noexcept = default;

  /// Makes an empty queue. It never drops a notice, and may be released before its tensors. Wraps
  /// `atg_notice_queue_new`.
  static NoticeQueue create();

  /// Takes the oldest notice. With none waiting, result_found is false and result_ticket 0. Wraps
  /// `atg_notice_queue_poll`. The results are: found, ticket.
  std::tuple<bool, uint64_t> poll() const;

#if __has_include(<atg/cpp/members/notice_queue.hpp>)
#include <atg/cpp/members/notice_queue.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// A random number generator.
class Generator : public Handle<atg_generator> {
 public:
  using Handle::Handle;
  Generator() noexcept = default;

  /// Makes a generator with a state of its own. ATG_DEFAULT means the CPU. Wraps
  /// `atg_generator_new`.
  static Generator create(Device device, uint64_t seed);

  /// The generator that operators on a device use when given none. ATG_DEFAULT means the CPU. Wraps
  /// `atg_generator_default`.
  static Generator default_for(Device device = Device::Cpu);

  /// The seed that the generator last started from. Wraps `atg_generator_seed`.
  uint64_t seed() const;

  /// Restarts the generator from a seed. Wraps `atg_generator_set_seed`.
  void set_seed(uint64_t seed) const;

  /// A copy of the generator's state, as a uint8 tensor on the CPU. Wraps `atg_generator_state`.
  Tensor state() const;

  /// Returns the generator to a state from atg_generator_state. Wraps `atg_generator_set_state`.
  void set_state(const Tensor& state) const;

  /// Makes a generator with a state of its own. ATG_DEFAULT means the CPU. Wraps
  /// `atg_generator_new`.
  static Generator seeded(uint64_t seed, Device device = Device::Cpu);

#if __has_include(<atg/cpp/members/generator.hpp>)
#include <atg/cpp/members/generator.hpp>
#endif
};

}  // namespace atg

namespace atg {

/// How a backward pass runs. Each field is 1 or 0, and 0 by default.
struct AutogradOptions {
  /// Keep the graph's saved tensors, so that another pass can go through it.
  bool retain_graph = false;
  /// Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.
  bool create_graph = false;
  /// In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.
  bool allow_unused = false;
  /// Run the whole pass, callbacks included, on the calling thread. Otherwise only its CPU work
  /// runs there, and each accelerator's runs on a thread of LibTorch's. Passes that callbacks start
  /// inherit this, and may then nest 50 deep.
  bool calling_thread = false;

  /// The C struct, which borrows from this one.
  atg_autograd_options to_c() const {
    auto c = detail::sized<atg_autograd_options>();
    c.retain_graph = retain_graph ? 1 : 0;
    c.create_graph = create_graph ? 1 : 0;
    c.allow_unused = allow_unused ? 1 : 0;
    c.calling_thread = calling_thread ? 1 : 0;
    return c;
  }
};

}  // namespace atg

namespace atg {

/// How to load a checkpoint. Zero is every field's default.
struct CheckpointOptions {
  /// Where the tensors go. The default is the CPU.
  std::optional<Device> device{};
  /// 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are read
  /// only as they are used. Writing to them never changes the file. While they live, the file may
  /// be replaced or deleted, but not written to: one that shrinks ends the process.
  bool mapped = false;

  /// The C struct, which borrows from this one.
  atg_checkpoint_options to_c() const {
    auto c = detail::sized<atg_checkpoint_options>();
    c.device = detail::constant(device);
    c.mapped = mapped ? 1 : 0;
    return c;
  }
};

}  // namespace atg

namespace atg::nn {

/// A convolution's geometry. Each array has an element for each spatial axis, from index 0; the
/// rest are not read. No element, and no padded axis, may exceed 2^29.
struct ConvOptions {
  /// The step between windows.
  nn::PerAxis stride = 1;
  /// The step between a window's elements.
  nn::PerAxis dilation = 1;
  /// Zeros before the input. If transposed, elements cut from the start of the output.
  nn::PerAxis padding_begin = 0;
  /// Zeros after the input. If transposed, elements cut from the end of the output.
  nn::PerAxis padding_end = 0;
  /// If transposed, elements added to the output's end: fewer than the stride or the dilation.
  nn::PerAxis output_padding = 0;
  /// How many separate parts the channels form. One for each input channel is depthwise.
  int64_t groups = 1;
  /// 1 for a transposed convolution, or 0.
  bool transposed = false;
  /// 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.
  bool flip_kernel = false;
  /// The axes of the input, the output and their gradients.
  NnChannels channels = NnChannels::First;
  /// The axes of the weight and its gradient.
  NnWeightOrder weight_order = NnWeightOrder::ChannelsFirst;

  /// The C struct, which borrows from this one.
  atg_nn_conv_options to_c(size_t rank) const {
    const size_t axes = rank - 2;
    auto c = detail::sized<atg_nn_conv_options>();
    stride.write(c.stride, axes, "stride");
    dilation.write(c.dilation, axes, "dilation");
    padding_begin.write(c.padding_begin, axes, "padding_begin");
    padding_end.write(c.padding_end, axes, "padding_end");
    output_padding.write(c.output_padding, axes, "output_padding");
    c.groups = groups;
    c.transposed = transposed ? 1 : 0;
    c.flip_kernel = flip_kernel ? 1 : 0;
    c.channels = atg_nn_channels(channels);
    c.weight_order = atg_nn_weight_order(weight_order);
    return c;
  }
};

}  // namespace atg::nn

namespace atg::nn {

/// How windows move. Each array has an element for each spatial axis, from index 0; the rest are
/// not read. No element, and no padded axis, may exceed 2^29.
struct PoolOptions {
  /// The step between windows. 0 means the kernel's size.
  nn::PerAxis stride = 0;
  /// The step between a window's elements. Average pooling takes only 1.
  nn::PerAxis dilation = 1;
  /// Padding before the input. It may be wider than the kernel.
  nn::PerAxis padding_begin = 0;
  /// Padding after the input.
  nn::PerAxis padding_end = 0;
  /// 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.
  bool ceil_mode = false;
  /// 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.
  bool count_padding = true;
  /// The axes of the input, the output, the indices and the gradients.
  NnChannels channels = NnChannels::First;

  /// The C struct, which borrows from this one.
  atg_nn_pool_options to_c(size_t rank) const {
    const size_t axes = rank - 0;
    auto c = detail::sized<atg_nn_pool_options>();
    stride.write(c.stride, axes, "stride");
    dilation.write(c.dilation, axes, "dilation");
    padding_begin.write(c.padding_begin, axes, "padding_begin");
    padding_end.write(c.padding_end, axes, "padding_end");
    c.ceil_mode = ceil_mode ? 1 : 0;
    c.count_padding = count_padding ? 1 : 0;
    c.channels = atg_nn_channels(channels);
    return c;
  }
};

}  // namespace atg::nn

namespace atg::nn {

/// The options of atg_nn_attention.
struct AttentionOptions {
  /// What the scores are multiplied by, or 0 for 1 / sqrt(size).
  double scale = 0;
  /// It applies together with any mask.
  NnCausal causal = NnCausal::None;

  /// The C struct, which borrows from this one.
  atg_nn_attention_options to_c() const {
    auto c = detail::sized<atg_nn_attention_options>();
    c.scale = scale;
    c.causal = atg_nn_causal(causal);
    return c;
  }
};

}  // namespace atg::nn

namespace atg::cuda {

/// What atg_cuda_memory_info gives.
struct MemoryInfo {
  uint64_t free_bytes{};
  uint64_t total_bytes{};
};

}  // namespace atg::cuda

namespace atg::nn {

/// What atg_nn_gru_cell gives.
struct GruResult {
  Tensor hidden{};
  Tensor workspace{};
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_gru_cell_backward gives.
struct GruGradients {
  Tensor input_gates{};
  Tensor hidden_gates{};
  Tensor hidden{};
  Tensor input_bias{};
  Tensor hidden_bias{};
};

}  // namespace atg::nn

namespace atg::nn {

/// Which results to compute. The others come back undefined.
struct GruWanted {
  bool input_bias = true;
  bool hidden_bias = true;
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_lstm_cell gives.
struct LstmResult {
  Tensor hidden{};
  Tensor cell{};
  Tensor workspace{};
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_lstm_cell_backward gives.
struct LstmGradients {
  Tensor gates{};
  Tensor cell{};
  Tensor bias{};
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_conv_backward gives.
struct Gradients {
  Tensor input{};
  Tensor weight{};
  Tensor bias{};
};

}  // namespace atg::nn

namespace atg::nn {

/// Which results to compute. The others come back undefined.
struct Wanted {
  bool input = true;
  bool weight = true;
  bool bias = true;
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_deform_conv2d_backward gives.
struct DeformGradients {
  Tensor input{};
  Tensor offset{};
  Tensor weight{};
  Tensor mask{};
  Tensor bias{};
};

}  // namespace atg::nn

namespace atg::nn {

/// Which results to compute. The others come back undefined.
struct DeformWanted {
  bool input = true;
  bool offset = true;
  bool weight = true;
  bool mask = true;
  bool bias = true;
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_batch_norm_training gives.
struct BatchNormResult {
  Tensor output{};
  Tensor mean{};
  Tensor invstd{};
};

}  // namespace atg::nn

namespace atg::nn {

/// What atg_nn_max_pool gives.
struct Maxima {
  Tensor values{};
  Tensor indices{};
};

}  // namespace atg::nn
