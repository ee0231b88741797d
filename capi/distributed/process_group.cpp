// Runs collectives. On the CPU they take turns on the group's thread, where the ranks can compare
// their calls without holding up the caller. On CUDA they go straight to NCCL's streams.
#include "distributed/process_group.hpp"

#include <ATen/ops/zeros.h>
#include <c10/core/DeviceGuard.h>
#include <c10/core/Event.h>
#include <c10/core/InferenceMode.h>

#include "boundary/call.hpp"
#include "boundary/enums.hpp"
#include "distributed/serial_thread.hpp"

namespace libatg::distributed {
namespace {

constexpr int64_t kDescriptionBytes = 256;

// Gloo throws its own types, and tells a timeout only in words; the clock tells it too.
template <class Action>
void blaming_peers(const char* doing, std::chrono::milliseconds timeout, const Action& action) {
  const auto start = std::chrono::steady_clock::now();
  std::string cause;
  try {
    action();
    return;
  } catch (const Failure&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const c10::OutOfMemoryError&) {
    throw;
  } catch (const c10::Error& error) {
    cause = error.msg();
  } catch (const std::exception& error) {
    cause = error.what();
  }
  if (std::chrono::steady_clock::now() - start >= timeout) {
    fail(ATG_ERR_TIMEOUT, "a rank did not answer in ", timeout.count(), " ms ", doing, ": ", cause);
  }
  fail(ATG_ERR_PEER, "lost touch with a rank ", doing, ": ", cause);
}

// To fit kDescriptionBytes with a closing NUL, and still tell two descriptions apart.
std::string abridged(const std::string& description) {
  if (std::ssize(description) < kDescriptionBytes) return description;
  return to_text(description.substr(0, kDescriptionBytes / 2), "... (digest ",
                 std::hash<std::string>()(description), ")");
}

void fail_if(const std::atomic<bool>& aborted) {
  if (aborted) fail(ATG_ERR_PEER, "the group was aborted");
}

c10::Stream current_stream(c10::Device device) {
  return c10::impl::VirtualGuardImpl(device.type()).getStream(device);
}

// Queues the copy from staging now, since nobody may ever wait for the collective.
Transfer followed_by_copy(const Transfer& transfer, const Collective& collective) {
  const c10::Device device = collective.result.device();
  transfer.wait();
  collective.result.copy_(collective.staging);
  const auto copied = std::make_shared<c10::Event>(device.type());
  copied->record(current_stream(device));
  return {[=] { return transfer.is_done() && copied->query(); },
          [=] {
            transfer.wait();
            copied->block(current_stream(device));
          }};
}

}  // namespace

ProcessGroup::ProcessGroup(Membership membership)
    : membership_(std::move(membership)), thread_(std::make_unique<SerialThread>()) {
  const auto join = [this] {
    blaming_peers("while joining", membership_.timeout, [&] { backend_ = connect(membership_); });
  };
  thread_->submit(join).get();
}

ProcessGroup::~ProcessGroup() {
  try {
    start_leaving();
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): c10d's destructor leaves too.
  }
}

void ProcessGroup::close() {
  const std::shared_future<void> left = start_leaving();
  if (may_wait()) left.get();
}

void ProcessGroup::abort() {
  *aborted_ = true;
  if (const std::lock_guard lock(mutex_); backend_ != nullptr) backend_->interrupt();
  close();
}

std::shared_future<void> ProcessGroup::start_leaving() {
  const std::lock_guard lock(mutex_);
  if (!left_.valid()) left_ = thread_->submit([this] { leave(); });
  return left_;
}

void ProcessGroup::leave() {
  const bool orderly = streams_finish();
  std::shared_ptr<Backend> backend;
  Transfer last;
  {
    const std::lock_guard lock(mutex_);
    std::swap(backend, backend_);
    std::swap(last, last_on_stream_);
  }
  blaming_peers("while leaving", membership_.timeout, [&] { backend->leave(orderly); });
}

// It polls, since an abort could not end NCCL's own wait for a dead peer.
bool ProcessGroup::streams_finish() const {
  const auto deadline = std::chrono::steady_clock::now() + membership_.timeout;
  try {
    while (!*aborted_ && std::chrono::steady_clock::now() < deadline) {
      if (!last_on_stream_.is_done || last_on_stream_.is_done()) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return false;
  } catch (const std::exception&) {
    return false;
  }
}

std::unique_ptr<Work> ProcessGroup::start(const Collective& collective) {
  const std::lock_guard lock(mutex_);
  fail_if(*aborted_);
  if (left_.valid()) refuse("the group is closed");
  Transfer transfer = device().is_cpu() ? start_on_thread(collective) : start_on_stream(collective);
  return std::make_unique<Work>(std::move(transfer), collective.result);
}

Transfer ProcessGroup::start_on_thread(const Collective& collective) {
  const std::shared_future<void> done = thread_->submit([this, collective] { run(collective); });
  const auto is_done = [done] {
    return done.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  };
  const auto wait = [=, runner = thread_->id()] {
    if (std::this_thread::get_id() == runner && !is_done()) {
      refuse("a callback on the group's own thread cannot wait for a collective");
    }
    done.get();
  };
  return {is_done, wait};
}

Transfer ProcessGroup::start_on_stream(const Collective& collective) {
  const c10::DeviceGuard on_device(device());
  // In this mode any tensor may be written to, and autograd records nothing.
  const c10::InferenceMode inference;
  Transfer transfer;
  blaming_peers("in a collective", membership_.timeout, [&] {
    transfer = collective.start(*backend_);
    if (collective.staging.defined()) transfer = followed_by_copy(transfer, collective);
  });
  last_on_stream_ = transfer;
  // It holds the back end, since a wait may come after the group's release.
  const auto wait = [transfer, backend = backend_, aborted = aborted_,
                     timeout = membership_.timeout] {
    fail_if(*aborted);
    blaming_peers("in a collective", timeout, transfer.wait);
  };
  return {transfer.is_done, wait};
}

void ProcessGroup::run(const Collective& collective) {
  fail_if(*aborted_);
  if (!failure_.empty()) fail(ATG_ERR_PEER, "the group failed earlier: ", failure_);
  const c10::InferenceMode inference;
  if (backend_->compares_calls()) compare_calls(abridged(collective.description));
  exchange(collective.start);
  if (collective.staging.defined()) collective.result.copy_(collective.staging);
}

// Gloo ends the process when it receives more than it expects.
void ProcessGroup::compare_calls(const std::string& description) {
  const at::Tensor ours = at::zeros({kDescriptionBytes}, c10::kByte);
  const at::Tensor all = at::zeros({kDescriptionBytes * world_size()}, c10::kByte);
  description.copy(static_cast<char*>(ours.data_ptr()), description.size());
  exchange([&](Backend& backend) { return backend.all_gather(all, ours); });
  for (int32_t peer = 0; peer < world_size(); ++peer) {
    const char* text = static_cast<const char*>(all.data_ptr()) + peer * kDescriptionBytes;
    const std::string_view theirs(text, strnlen(text, kDescriptionBytes));
    if (theirs == description) continue;
    refuse("the ranks disagree: rank ", rank(), " calls ", description, ", but rank ", peer,
           " calls ", theirs);
  }
}

void ProcessGroup::exchange(const std::function<Transfer(Backend&)>& start) {
  try {
    blaming_peers("in a collective", membership_.timeout, [&] { start(*backend_).wait(); });
  } catch (const std::exception& error) {
    fail_if(*aborted_);
    // The ranks are out of step now, so nothing more can be trusted to pair up.
    failure_ = error.what();
    throw;
  }
}

}  // namespace libatg::distributed

using namespace libatg;
using namespace libatg::distributed;

atg_error atg_process_group_rank(int32_t* result, atg_process_group self) {
  return guarded(__func__, [&] { return pin_self<ProcessGroup>(self)->rank(); }, result);
}

atg_error atg_process_group_world_size(int32_t* result, atg_process_group self) {
  return guarded(__func__, [&] { return pin_self<ProcessGroup>(self)->world_size(); }, result);
}

atg_error atg_process_group_device(atg_device* result, atg_process_group self) {
  return guarded(__func__, [&] { return to_abi(pin_self<ProcessGroup>(self)->device()); }, result);
}

atg_error atg_process_group_close(atg_process_group self) {
  return guarded(__func__, [&] { pin_self<ProcessGroup>(self)->close(); });
}

atg_error atg_process_group_abort(atg_process_group self) {
  return guarded(__func__, [&] { pin_self<ProcessGroup>(self)->abort(); });
}

atg_error atg_work_wait(atg_tensor* result, atg_work self) {
  return guarded(__func__, [&] { return pin_self<Work>(self)->wait(); }, result);
}

atg_error atg_work_done(bool* result, atg_work self) {
  return guarded(__func__, [&] { return pin_self<Work>(self)->is_done(); }, result);
}
