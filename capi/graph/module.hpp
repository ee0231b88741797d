#pragma once

#include "graph/file/saved.hpp"
#include "interop/module.hpp"

namespace libatg::graph {

// Whose the saved tensors are. An optimised module copies those that are not its own, since they
// may change. It keeps the host's too, which costs it no memory, so that it can be saved.
enum class Owner { module, other_module, host };

std::unique_ptr<Module> make_module(Saved saved, Owner owner, c10::Device device,
                                    const atg_module_options& options, ExtraFiles extra_files = {});

}  // namespace libatg::graph
