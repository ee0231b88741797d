#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "boundary/objects.hpp"
#include "distributed/backend.hpp"

namespace libatg::distributed {

class SerialThread;

// A collective whose arguments have been checked, ready to start.
struct Collective {
  // What every rank must agree on, in words.
  std::string description;
  std::function<Transfer(Backend&)> start;
  at::Tensor result;
  // If defined, c10d writes here instead, and `result` is copied from it.
  at::Tensor staging;
};

class Work final : public Object {
 public:
  using Handle = atg_work;
  static constexpr Kind kKind = Kind::work;

  Work(Transfer transfer, at::Tensor result)
      : transfer_(std::move(transfer)), result_(std::move(result)) {}

  bool is_done() const { return transfer_.is_done(); }
  at::Tensor wait() const {
    transfer_.wait();
    return result_;
  }

 private:
  Transfer transfer_;
  at::Tensor result_;
};

class ProcessGroup final : public Object {
 public:
  using Handle = atg_process_group;
  static constexpr Kind kKind = Kind::process_group;

  // Waits for the other ranks.
  explicit ProcessGroup(Membership membership);
  ~ProcessGroup() override;
  bool destruction_waits() const noexcept override { return true; }

  int32_t rank() const { return membership_.rank; }
  int32_t world_size() const { return membership_.world_size; }
  c10::Device device() const { return membership_.device; }

  std::unique_ptr<Work> start(const Collective& collective);
  // Each waits until the group has been left, if this thread may wait.
  void close();
  void abort();

 private:
  std::shared_future<void> start_leaving();
  void leave();
  bool streams_finish() const;
  Transfer start_on_thread(const Collective& collective);
  Transfer start_on_stream(const Collective& collective);
  void run(const Collective& collective);
  void compare_calls(const std::string& description);
  void exchange(const std::function<Transfer(Backend&)>& start);

  Membership membership_;
  // Why the group can no longer be used, if so. Only `thread_` touches it.
  std::string failure_;
  // Shared with works, which may outlive the group.
  std::shared_ptr<std::atomic<bool>> aborted_ = std::make_shared<std::atomic<bool>>(false);
  // For the next three. A tensor that dies under it may call the host back.
  std::recursive_mutex mutex_;
  // Only `thread_` changes it.
  std::shared_ptr<Backend> backend_;
  // Valid once no more collectives may start.
  std::shared_future<void> left_;
  Transfer last_on_stream_;
  // Last, so that its jobs end before the rest is destroyed.
  std::unique_ptr<SerialThread> thread_;
};

// A build without c10d says so, whatever the handle.
template <class T>
Pinned<T> pin_self(typename T::Handle self) {
  require_backend();
  return {self, "self"};
}

}  // namespace libatg::distributed
