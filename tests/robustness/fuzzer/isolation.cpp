#include "isolation.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <iostream>
#include <memory>

namespace fuzzer {
namespace {

constexpr rlim_t kSpareAddressSpace = rlim_t{2} << 30;

// A new child is slow at first, and an old one has filled LibTorch's caches.
constexpr size_t kSubjectsPerChild = 32;
constexpr int kMostFaults = 3;

struct Shared {
  size_t subject;
  uint64_t step;
  std::array<char, 2000> announced;
  std::array<void*, 40> frames;
  int frame_count;
  std::array<std::pair<const char*, uint64_t>, 32> counts;
};

Shared& shared() {
  static void* const memory =
      mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  return *static_cast<Shared*>(memory);
}

double seconds_per_announcement = 0;

void keep_frames(int signal) {
  shared().frame_count =
      backtrace(shared().frames.data(), static_cast<int>(shared().frames.size()));
  raise(signal);
}

void confine() {
  static std::array<char, 1 << 16> handler_stack;
  const stack_t stack{handler_stack.data(), 0, handler_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = keep_frames;
  action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF}) {
    sigaction(signal, &action, nullptr);
  }
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlim_t bytes = pages * getpagesize() + kSpareAddressSpace;
  const rlimit address_space{bytes, bytes};
  setrlimit(RLIMIT_AS, &address_space);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
}

// The innermost of LibTorch's kernels and operators that were running.
std::string place_of_fault() {
  std::string place;
  int named = 0;
  for (int i = 0; i < shared().frame_count && named < 2; ++i) {
    Dl_info info{};
    if (dladdr(shared().frames.at(i), &info) == 0 || info.dli_sname == nullptr) continue;
    const std::unique_ptr<char, void (*)(void*)> demangled(
        abi::__cxa_demangle(info.dli_sname, nullptr, nullptr, nullptr), std::free);
    const std::string name = demangled ? demangled.get() : "";
    if (!name.starts_with("at::native::") && !name.starts_with("at::_ops::")) continue;
    const size_t start = name.find("::", 3) + 2;
    const std::string word = name.substr(start, name.find_first_of(":(<", start) - start);
    if (place.ends_with(" " + word)) continue;
    place += " in " + word;
    ++named;
  }
  return place;
}

std::string describe(int status) {
  if (WIFEXITED(status)) return "exit " + std::to_string(WEXITSTATUS(status));
  const int signal = WTERMSIG(status);
  const bool hang = signal == SIGPROF || signal == SIGALRM;
  return (hang ? "hang" : std::string("SIG") + sigabbrev_np(signal)) + place_of_fault();
}

}  // namespace

void count(const char* name) {
  for (auto& [key, total] : shared().counts) {
    if (key == nullptr) key = name;
    if (key != name) continue;
    ++total;
    return;
  }
}

std::map<std::string, uint64_t> counts() {
  std::map<std::string, uint64_t> totals;
  for (const auto& [key, total] : shared().counts) {
    if (key != nullptr) totals[key] += total;
  }
  return totals;
}

void note(const std::string& what) {
  auto& text = shared().announced;
  text.at(what.copy(text.data(), text.size() - 1)) = 0;
}

void announce(const std::string& what) {
  note(what);
  const auto microseconds = static_cast<int64_t>(seconds_per_announcement * 1e6);
  const itimerval timer{{0, 0}, {microseconds / 1000000, microseconds % 1000000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void report(const std::string& problem) {
  count("faults");
  std::cout << "FAULT " << problem << ": " << shared().announced.data() << '\n' << std::flush;
}

void run_isolated(size_t subjects, const Limits& limits, const std::function<Step(size_t)>& begin) {
  seconds_per_announcement = limits.cpu_seconds;
  // The first use loads a library, which a signal handler must not.
  backtrace(shared().frames.data(), 1);
  size_t& subject = shared().subject;
  uint64_t& number = shared().step;
  std::map<size_t, int> faults;
  while (subject < subjects) {
    const size_t end = std::min(subject + kSubjectsPerChild, subjects);
    shared().frame_count = 0;
    const pid_t child = fork();
    if (child == 0) {
      confine();
      announce("(starting)");
      for (; subject < end; ++subject, number = 0) {
        // For a wait that uses no processor time.
        alarm(1200);
        if (number == 0) count("operators");
        for (const Step step = begin(subject); number < limits.steps; ++number) step(number);
      }
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (subject == end) continue;
    report(describe(status));
    number = ++faults[subject] < kMostFaults ? number + 1 : limits.steps;
  }
}

}  // namespace fuzzer
