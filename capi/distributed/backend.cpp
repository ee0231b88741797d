#include "distributed/backend.hpp"

#include "boundary/errors.hpp"

#if ATG_WITH_DISTRIBUTED
#include <ATen/ops/empty.h>
#include <c10/core/DeviceGuard.h>

#include <mutex>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>

#include "distributed/rendezvous.hpp"
#endif

// LibTorch 2.16 has only the second of its two NCCL back ends.
#if ATG_WITH_NCCL && __has_include(<torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>)
#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>
using NcclGroup = c10d::ProcessGroupNCCL;
#elif ATG_WITH_NCCL
#include <torch/csrc/distributed/c10d/nccl2/ProcessGroupNCCL.hpp>
using NcclGroup = c10d::nccl2::ProcessGroupNCCL;
#endif

namespace libatg::distributed {

void require_backend(c10::DeviceType type) {
  if (ATG_WITH_DISTRIBUTED == 0) {
    fail(ATG_ERR_UNSUPPORTED,
         "this libatg has no process groups; build it with Gloo's headers (libgloo-dev)");
  }
  if (type == c10::kCPU || (type == c10::kCUDA && ATG_WITH_NCCL != 0)) return;
  fail(ATG_ERR_UNSUPPORTED, "this libatg has no process groups on ", type,
       type == c10::kCUDA ? "; build it with a CUDA LibTorch, the CUDA Toolkit and nccl.h" : "");
}

#if ATG_WITH_DISTRIBUTED
namespace {

// While ranks join, c10d warns on stderr of what it also throws. Errors still pass, because NCCL
// says nothing else before it ends the process. The level is the whole process's, so the last of
// the joins that overlap puts it back.
class QuietLog {
 public:
  QuietLog() {
    const std::lock_guard lock(mutex);
    if (joins++ > 0) return;
    hosts_level = FLAGS_caffe2_log_level;
    if (std::getenv("TORCH_CPP_LOG_LEVEL") != nullptr) return;
    FLAGS_caffe2_log_level = std::max(hosts_level, c10::GLOG_ERROR);
  }
  ~QuietLog() {
    const std::lock_guard lock(mutex);
    if (--joins == 0) FLAGS_caffe2_log_level = hosts_level;
  }
  QuietLog(const QuietLog&) = delete;
  QuietLog& operator=(const QuietLog&) = delete;

 private:
  static inline std::mutex mutex;
  static inline int joins = 0;
  static inline int hosts_level = 0;
};

template <class Options>
Options reducing(atg_reduce_op op) {
  using c10d::ReduceOp;
  static constexpr std::array kOps{ReduceOp::SUM, ReduceOp::AVG, ReduceOp::PRODUCT, ReduceOp::MIN,
                                   ReduceOp::MAX};
  Options options;
  options.reduceOp = kOps.at(op - ATG_REDUCE_OP_SUM);
  return options;
}

Transfer transfer(const c10::intrusive_ptr<c10d::Work>& work) {
  return {[work] { return work->isCompleted(); }, [work] { work->wait(); }};
}

// Gloo's types stay behind pointers: its headers here may be older than the Gloo in LibTorch.
c10::intrusive_ptr<c10d::Backend> connect_gloo(const Membership& membership,
                                               const Rendezvous& rendezvous) {
  using c10d::ProcessGroupGloo;
  const auto options = ProcessGroupGloo::Options::create(membership.timeout);
  options->devices.push_back(
      ProcessGroupGloo::createDeviceForHostname(rendezvous.listen_address()));
  options->threads = 1;
  return c10::make_intrusive<ProcessGroupGloo>(rendezvous.store_for("cpu"), membership.rank,
                                               membership.world_size, options);
}

c10::intrusive_ptr<c10d::Backend> connect_group(const Membership& membership,
                                                const Rendezvous& rendezvous) {
#if ATG_WITH_NCCL
  if (membership.device.is_cuda()) {
    const c10::DeviceGuard on_device(membership.device);
    const auto options = NcclGroup::Options::create();
    options->timeout = membership.timeout;
    c10::intrusive_ptr<c10d::Backend> group = c10::make_intrusive<NcclGroup>(
        rendezvous.store_for("cuda"), membership.rank, membership.world_size, options);
    group->setBoundDeviceId(membership.device);
    group->eagerConnectSingleDevice(membership.device);
    return group;
  }
#endif
  return connect_gloo(membership, rendezvous);
}

class C10dBackend final : public Backend {
 public:
  explicit C10dBackend(const Membership& membership)
      : device_(membership.device),
        rendezvous_(membership),
        group_(connect_group(membership, rendezvous_)),
        compares_calls_(rendezvous_.settle()) {}

  Transfer all_reduce(at::Tensor values, atg_reduce_op op) override {
    std::vector tensors{std::move(values)};
    return transfer(group_->allreduce(tensors, reducing<c10d::AllreduceOptions>(op)));
  }

  Transfer broadcast(at::Tensor values, int32_t root) override {
    std::vector tensors{std::move(values)};
    return transfer(group_->broadcast(tensors, {.rootRank = root}));
  }

  Transfer all_gather(at::Tensor output, at::Tensor input) override {
    return transfer(group_->_allgather_base(output, input));
  }

  Transfer reduce_scatter(at::Tensor output, at::Tensor input, atg_reduce_op op) override {
    const auto options = reducing<c10d::ReduceScatterOptions>(op);
    return transfer(group_->_reduce_scatter_base(output, input, options));
  }

  Transfer barrier() override {
    c10d::BarrierOptions options;
    options.device = device_;
    if (device_.has_index()) options.device_ids = {device_.index()};
    return transfer(group_->barrier(options));
  }

  // Gloo has no abort, but a receive that times out fails all that is pending on its connections.
  void interrupt() override {
    if (!device_.is_cpu()) return;
    std::vector unsent{at::empty({1}, c10::kByte)};
    for (int peer = 0; peer < group_->getSize(); ++peer) {
      if (peer == group_->getRank()) continue;
      try {
        group_->recv(unsent, peer, /*tag=*/0)->wait(std::chrono::milliseconds(1));
      } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): that is the aim.
      }
    }
  }

  void leave(bool orderly) override {
    const c10::DeviceGuard on_device(device_);
    orderly ? group_->shutdown() : group_->abort();
  }

  bool compares_calls() const override { return compares_calls_; }

 private:
  c10::Device device_;
  Rendezvous rendezvous_;
  c10::intrusive_ptr<c10d::Backend> group_;
  bool compares_calls_;
};

}  // namespace
#endif

std::shared_ptr<Backend> connect(const Membership& membership) {
  require_backend(membership.device.type());
#if ATG_WITH_DISTRIBUTED
  const QuietLog quiet;
  return std::make_shared<C10dBackend>(membership);
#else
  return nullptr;
#endif
}

}  // namespace libatg::distributed
