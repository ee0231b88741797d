#pragma once

#include <condition_variable>
#include <csignal>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "boundary/gate.hpp"

namespace libatg::distributed {

// Runs jobs one after another, and finishes them all before it is destroyed.
class SerialThread {
 public:
  SerialThread() : thread_([this] { serve(); }) {}
  ~SerialThread() {
    push({});
    thread_.join();
  }

  // A job counts as a call in flight, so atg_shutdown waits for it.
  template <class Job>
  std::shared_future<void> submit(Job job) {
    Task task([job = std::move(job)] {
      const CallScope scope;
      job();
    });
    std::shared_future<void> done = task.get_future();
    push(std::move(task));
    return done;
  }

 private:
  // An empty one ends the thread.
  using Task = std::packaged_task<void()>;

  void push(Task task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    pushed_.notify_one();
  }

  Task pop() {
    std::unique_lock lock(mutex_);
    pushed_.wait(lock, [&] { return !tasks_.empty(); });
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    return task;
  }

  void serve() {
    // Writing to a dead peer must not end the host. c10d's threads start here, and inherit this.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
    while (true) {
      Task task = pop();
      if (!task.valid()) return;
      task();
    }
  }

  std::mutex mutex_;
  std::condition_variable pushed_;
  std::deque<Task> tasks_;
  std::thread thread_;
};

}  // namespace libatg::distributed
