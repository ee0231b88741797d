// Wraps <atg/distributed.h>.
#pragma once

#include <atg/cpp/tensor_list.hpp>

namespace atg::distributed {

using ReduceOp = atg::ReduceOp;

/// atg_process_group_options, and the address to listen on.
struct Options {
  /// 0 is 30 minutes.
  uint64_t timeout_ms = 0;
  Device device = Device::Cpu;
  bool external_store = false;
  bool unchecked = false;
  /// By default, the address from which this machine reaches the store.
  std::optional<std::string> listen_address;
};

/// A collective that has been started. Destroying it neither waits nor cancels.
class [[nodiscard]] Work : public Handle<atg_work> {
 public:
  using Handle::Handle;

  /// Gives the tensor that the collective changed or made, or an undefined one for a barrier.
  Tensor wait() const { return Tensor(detail::result_of(atg_work_wait, get())); }
  bool done() const { return detail::result_of(atg_work_done, get()); }
};

/// One process's membership of a group. Destroying it waits for the collectives it has started.
class ProcessGroup : public Handle<atg_process_group> {
 public:
  using Handle::Handle;
  ProcessGroup() noexcept = default;

  /// Waits for the other ranks.
  ProcessGroup(Text address, int32_t port, int32_t rank, int32_t world_size,
               const Options& options = {}) {
    const atg_process_group_options c_options = to_c(options);
    check(atg_process_group_new(put(), address.get(), port, rank, world_size,
                                listen_address(options), &c_options));
  }
  /// From the variables that torchrun sets.
  static ProcessGroup from_env(const Options& options = {}) {
    const atg_process_group_options c_options = to_c(options);
    return ProcessGroup(
        detail::result_of(atg_process_group_from_env, listen_address(options), &c_options));
  }

  int32_t rank() const { return detail::result_of(atg_process_group_rank, get()); }
  int32_t world_size() const { return detail::result_of(atg_process_group_world_size, get()); }
  Device device() const { return Device(detail::result_of(atg_process_group_device, get())); }

  void all_reduce(const Tensor& tensor, ReduceOp op = ReduceOp::Sum) const {
    check(atg_process_group_all_reduce(get(), tensor.get(), atg_reduce_op(op)));
  }
  void broadcast(const Tensor& tensor, int32_t root) const {
    check(atg_process_group_broadcast(get(), tensor.get(), root));
  }
  Tensor all_gather(const Tensor& input) const {
    return Tensor(detail::result_of(atg_process_group_all_gather, get(), input.get()));
  }
  Tensor reduce_scatter(const Tensor& input, ReduceOp op = ReduceOp::Sum) const {
    return Tensor(
        detail::result_of(atg_process_group_reduce_scatter, get(), input.get(), atg_reduce_op(op)));
  }
  void barrier() const { check(atg_process_group_barrier(get())); }

  Work all_reduce_async(const Tensor& tensor, ReduceOp op = ReduceOp::Sum) const {
    return Work(detail::result_of(atg_process_group_all_reduce_async, get(), tensor.get(),
                                  atg_reduce_op(op)));
  }
  Work broadcast_async(const Tensor& tensor, int32_t root) const {
    return Work(detail::result_of(atg_process_group_broadcast_async, get(), tensor.get(), root));
  }
  Work all_gather_async(const Tensor& input) const {
    return Work(detail::result_of(atg_process_group_all_gather_async, get(), input.get()));
  }
  Work reduce_scatter_async(const Tensor& input, ReduceOp op = ReduceOp::Sum) const {
    return Work(detail::result_of(atg_process_group_reduce_scatter_async, get(), input.get(),
                                  atg_reduce_op(op)));
  }
  Work barrier_async() const {
    return Work(detail::result_of(atg_process_group_barrier_async, get()));
  }

  /// A `bucket_bytes` of 0 is 25 MiB.
  void average_gradients(List<Tensor> parameters, size_t bucket_bytes = 0) const {
    check(atg_process_group_average_gradients(get(), detail::handles(parameters), parameters.size(),
                                              bucket_bytes));
  }

 private:
  static atg_process_group_options to_c(const Options& options) {
    atg_process_group_options c_options{};
    c_options.struct_size = sizeof c_options;
    c_options.timeout_ms = options.timeout_ms;
    c_options.device = atg_device(options.device);
    c_options.external_store = options.external_store;
    c_options.unchecked = options.unchecked;
    return c_options;
  }
  static const char* listen_address(const Options& options) {
    return options.listen_address ? Text(*options.listen_address).get() : nullptr;
  }
};

}  // namespace atg::distributed
