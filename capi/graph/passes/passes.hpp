// The optimiser. Each pass leaves a graph that gives the same results without autograd.
#pragma once

#include <atg/module.h>

#include "graph/aliases.hpp"
#include "graph/nodes.hpp"

namespace libatg::graph {

// A line for each change, as atg_module_optimizations gives them.
using Report = std::vector<std::string>;

// Runs the passes below, in their order.
Report optimize(Graph& graph, const atg_module_options& options);

// Bypasses the calls that hand back what they are given, such as dropout outside training.
void remove_identities(Graph& graph, Report& report);
// Turns a write to a value that nothing else uses into a call that makes a new one.
void remove_private_writes(Graph& graph);
void fold_constants(Graph& graph, Report& report);
void remove_unused(Graph& graph);
// Lets the later passes choose layouts: views may copy, and outputs get their layout back.
void free_layouts(Graph& graph);
void prepare_layers(Graph& graph, const atg_module_options& options, Report& report);
void use_own_kernels(Graph& graph, Report& report);
void work_in_place(Graph& graph, Report& report);

// Whether an operator's argument is this constant.
bool argument_is(const Graph& graph, const Node& node, std::string_view name,
                 const c10::IValue& value);

// Whether the file gives two tensors one dtype and shape.
bool have_one_type(const Graph& graph, Id a, Id b);

}  // namespace libatg::graph
