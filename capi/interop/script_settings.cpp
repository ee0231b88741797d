#include <atg/script.h>
#include <torch/csrc/jit/passes/tensorexpr_fuser.h>
#include <torch/csrc/jit/runtime/graph_executor.h>

#include "boundary/arguments.hpp"
#include "boundary/call.hpp"
#include "boundary/options_struct.hpp"

using namespace libatg;

atg_error atg_script_settings_swap(atg_script_settings* result,
                                   const atg_script_settings* settings) {
  namespace jit = torch::jit;
  return guarded(__func__, [&] {
    if (result != nullptr) declared_size(result, "result");
    const atg_script_settings previous{sizeof previous, jit::getGraphExecutorOptimize(),
                                       jit::getProfilingMode(), jit::tensorExprFuserEnabled(), 0};
    if (settings != nullptr) {
      const atg_script_settings next = read_options(settings, {0, 1, 1, 1, 0}, "settings");
      const bool optimization = arg::flag(next.optimization, "settings->optimization");
      const bool profiling = arg::flag(next.profiling, "settings->profiling");
      const bool fusion = arg::flag(next.fusion, "settings->fusion");
      if (next.reserved != 0) refuse("settings->reserved must be 0");
      jit::setGraphExecutorOptimize(optimization);
      jit::getProfilingMode() = profiling;
      jit::setTensorExprFuserEnabled(fusion);
    }
    write_options(result, previous);
  });
}
