// What a call on 8 floats costs, release included. All cases take many short turns in random order,
// and each is given the first decile of its turns, since other work only ever slows one down.
#include <ATen/ops/add.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/relu.h>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <atg/atg.hpp>
#include <cstdio>
#include <map>

#include "support/allocations.hpp"

namespace {

constexpr int kCallsPerTurn = 2000;
constexpr int kTurns = 400;

// Each thread has its own input, and all share the weight.
struct Aten {
  at::Tensor x = at::randn({8});
  static inline const at::Tensor weight = at::randn({8});
  void relu() const { at::relu(x); }
  void add() const { at::add(x, weight); }
};

struct Handles {
  atg::Tensor x = atg::randn(8);
  static inline const atg::Tensor weight = atg::randn(8);
};

struct Cpp : Handles {
  void relu() const { atg::relu(x); }
  void add() const { atg::add(x, weight); }
};

struct C : Handles {
  void relu() const {
    atg_tensor result = nullptr;
    atg::check(atg_relu(&result, x.get()));
    atg_release(result);
  }
  void add() const {
    atg_tensor result = nullptr;
    atg::check(atg_add(&result, x.get(), weight.get(), nullptr));
    atg_release(result);
  }
};

template <class Caller, void (Caller::*kCall)() const>
void native(benchmark::State& state) {
  const Caller caller;
  for ([[maybe_unused]] auto turn : state) (caller.*kCall)();
}

void python(benchmark::State& state, const char* name) {
  static FILE* const requests = fdopen(3, "w");
  while (state.KeepRunningBatch(kCallsPerTurn)) {
    std::array<char, 64> reply{};
    if (requests == nullptr || std::fprintf(requests, "%s %d\n", name, kCallsPerTurn) < 0 ||
        std::fflush(requests) != 0 || std::fgets(reply.data(), reply.size(), stdin) == nullptr) {
      throw std::runtime_error("Python does not answer; run this through tools/bench overhead");
    }
    state.SetIterationTime(std::stod(reply.data()));
  }
}

double first_decile(const std::vector<double>& turns) {
  std::vector<double> sorted = turns;
  std::ranges::sort(sorted);
  return sorted[sorted.size() / 10];
}

benchmark::internal::Benchmark* in_turns(benchmark::internal::Benchmark* added) {
  return added->Iterations(kCallsPerTurn)
      ->Repetitions(kTurns)
      ->ComputeStatistics("decile", first_decile);
}

template <class Caller>
void register_native(const std::string& way) {
  using benchmark::RegisterBenchmark;
  in_turns(RegisterBenchmark(("relu " + way).c_str(), native<Caller, &Caller::relu>));
  in_turns(RegisterBenchmark(("add " + way).c_str(), native<Caller, &Caller::add>));
  in_turns(RegisterBenchmark(("shared " + way).c_str(), native<Caller, &Caller::add>))->Threads(2);
}

// Nanoseconds of CPU time per call, by name.
struct Costs : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.aggregate_name != "decile") continue;
      const bool manual = !run.run_name.time_type.empty();
      ns[run.run_name.function_name] =
          manual ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime();
    }
  }
  std::map<std::string, double> ns;
};

template <class Caller>
void print_row(const std::map<std::string, double>& ns, const std::string& way) {
  std::printf("%-7s", way.c_str());
  for (const std::string name : {"relu ", "add "}) {
    const double cost = ns.at(name + way);
    std::printf("%7.0f %7.2f %8.2f", cost, cost / ns.at(name + "ATen"),
                cost / ns.at(name + "Python"));
  }
  if constexpr (!std::is_void_v<Caller>) {
    const Caller caller;
    std::printf("%11.2f %12d", 2 * ns.at("add " + way) / ns.at("shared " + way),
                static_cast<int>(support::allocations_in([&] { caller.add(); })));
  }
  std::printf("\n");
}

}  // namespace

int main() {
  atg::threads_set(1);
  register_native<Aten>("ATen");
  register_native<C>("C");
  register_native<Cpp>("C++");
  for (const char* name : {"relu", "add"}) {
    const std::string label = std::string(name) + " Python";
    in_turns(benchmark::RegisterBenchmark(label.c_str(), python, name))->UseManualTime();
  }

  std::string interleave = "--benchmark_enable_random_interleaving";
  std::array<char*, 2> flags{interleave.data(), interleave.data()};
  int count = flags.size();
  benchmark::Initialize(&count, flags.data());
  Costs costs;
  benchmark::RunSpecifiedBenchmarks(&costs);

  std::printf("       relu ns   /ATen  /Python add ns   /ATen  /Python  2 threads  allocations\n");
  print_row<Aten>(costs.ns, "ATen");
  print_row<C>(costs.ns, "C");
  print_row<Cpp>(costs.ns, "C++");
  print_row<void>(costs.ns, "Python");
  std::printf("2 threads: the throughput of two that add one shared weight, over that of one.\n");
}
