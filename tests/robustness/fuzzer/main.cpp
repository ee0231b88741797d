#include <iostream>
#include <regex>

#include "searches.hpp"

namespace {

constexpr const char* kUsage =
    R"(usage: fuzzer calls|layouts ATG_JSON FOLDER SEED STEPS CPU_SECONDS [REGEX]
FOLDER has what corpus.py and script.py write. STEPS are for each operator whose C name matches.
A call that takes more than CPU_SECONDS counts as a hang.
)";

int run(const std::vector<std::string>& arguments) {
  using namespace fuzzer;
  const bool layouts = arguments.at(0) == "layouts";
  const std::string& folder = arguments.at(2);
  const std::string& seed = arguments.at(3);
  const Limits limits{std::stoull(arguments.at(4)), std::stod(arguments.at(5))};
  const std::regex chosen(arguments.size() > 6 ? arguments[6] : "");
  // A forked child has none of its parent's threads.
  atg_release(atg_threads_set(1));
  atg_module model = nullptr;
  const std::string path = folder + "/operators.pt";
  if (atg_error error =
          layouts ? nullptr : atg_module_load_torchscript(&model, path.c_str(), ATG_CPU)) {
    throw std::runtime_error(atg_error_message(error));
  }
  std::vector<Operator> operators = read_operators(arguments.at(1), folder + "/corpus.json");
  std::erase_if(operators,
                [&](const Operator& op) { return !std::regex_search(op.function, chosen); });
  run_isolated(operators.size(), limits, [&](size_t index) {
    const Operator& op = operators[index];
    const uint64_t own_seed = std::hash<std::string>()(seed + op.function);
    return layouts ? other_layouts(op, own_seed) : spoilt_calls(op, own_seed, model);
  });
  for (const auto& [name, total] : counts()) std::cout << "COUNT " << name << ": " << total << '\n';
  return counts().contains("faults") ? 1 : 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "fuzzer: " << error.what() << '\n' << kUsage;
    return 2;
  }
}
