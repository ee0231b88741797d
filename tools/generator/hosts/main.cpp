#include <iostream>

#include "hosts/abi.hpp"

int main(int argc, char** argv) {
  using namespace atggen;
  const Strings arguments(argv, argv + argc);
  if (arguments.size() != 3 || (arguments[1] != "write" && arguments[1] != "check")) {
    std::cerr << "usage: " << arguments[0] << " write|check ROOT\n";
    return 2;
  }
  try {
    const std::filesystem::path root = arguments[2];
    const Files files = hosts::emit_host(hosts::parse_abi(read_file(root / "generated/atg.json")));
    if (arguments[1] == "write") write_files(root, files);
    const Strings stale = stale_files(root, files);
    if (!stale.empty()) throw std::runtime_error("run tools/generate; stale: " + join(stale, ", "));
  } catch (const std::exception& error) {
    std::cerr << arguments[0] << ": " << error.what() << '\n';
    return 1;
  }
}
