#pragma once

#include <condition_variable>
#include <csignal>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

#include "boundary/background.hpp"
#include "boundary/warnings.hpp"

namespace libatg::distributed {

// Runs jobs one after another, and finishes them all before it is destroyed.
class SerialThread {
 public:
  SerialThread() : thread_([this] { serve(); }) {}
  ~SerialThread() {
    push({});
    thread_.join();
  }

  std::thread::id id() const { return thread_.get_id(); }

  // atg_shutdown waits for the job.
  template <class Job>
  std::shared_future<void> submit(Job job) {
    Task task{std::packaged_task<void()>(std::move(job)), std::make_unique<BackgroundWork>()};
    std::shared_future<void> done = task.run.get_future();
    push(std::move(task));
    return done;
  }

 private:
  // An empty one ends the thread.
  struct Task {
    std::packaged_task<void()> run;
    std::unique_ptr<BackgroundWork> counted;
  };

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
    const c10::WarningUtils::WarningHandlerGuard quiet(&queueing_warning_handler());
    // A job may be the last to hold a tensor, whose callback may release this thread's owner.
    const NoWaiting scope;
    while (true) {
      Task task = pop();
      if (!task.run.valid()) return;
      task.run();
    }
  }

  std::mutex mutex_;
  std::condition_variable pushed_;
  std::deque<Task> tasks_;
  std::thread thread_;
};

}  // namespace libatg::distributed
