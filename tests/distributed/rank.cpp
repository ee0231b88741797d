// One rank for test_processes.py. Each line of stdin is a command, most of them a collective to
// run on [rank + 1, 10 * (rank + 1)]. It answers with "=" and the values or the error.
#include <atg/atg.hpp>
#include <iostream>

namespace {

using atg::distributed::ProcessGroup;

atg::Tensor run(ProcessGroup& group, const std::string& command,
                const atg::distributed::Options& options) {
  if (command == "join") group = ProcessGroup::from_env(options);
  atg::Tensor tensor = atg::from_data(std::vector<float>{1, 10}, 2) * (group.rank() + 1);
  if (command == "all_reduce") group.all_reduce(tensor);
  if (command == "average") group.all_reduce(tensor, atg::ReduceOp::Average);
  if (command == "broadcast") group.broadcast(tensor, 1);
  if (command == "all_gather") return group.all_gather(tensor);
  if (command == "reduce_scatter") return group.reduce_scatter(tensor);
  if (command == "barrier") group.barrier();
  if (command == "start") static_cast<void>(group.all_reduce_async(tensor));
  if (command == "finalize") atg_release_without_waiting(group.release());
  if (command == "shut_down") {
    atg::check(atg_shutdown(options.timeout_ms));
    std::_Exit(0);
  }
  return tensor;
}

}  // namespace

// The arguments are the timeout in milliseconds and, if given, the address to listen on.
int main(int argc, char** argv) {
  atg::distributed::Options options;
  options.timeout_ms = std::stoull(argv[1]);
  if (argc > 2) options.listen_address = argv[2];
  ProcessGroup group;
  for (std::string command; std::getline(std::cin, command);) {
    try {
      const std::vector<float> values = run(group, command, options).to_vector<float>();
      std::cout << "=";
      for (const float value : values) std::cout << ' ' << value;
    } catch (const atg::Error& error) {
      std::cout << "= error " << static_cast<int>(error.code()) << ' ' << error.what();
    }
    std::cout << '\n' << std::flush;
  }
}
