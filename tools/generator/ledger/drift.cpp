#include "ledger/drift.hpp"

#include <algorithm>

#include "model/type_table.hpp"

namespace atggen {
namespace {

// Defined in capi/boundary/operator_support.hpp under the operator's name.
constexpr std::string_view kAdapted[] = {
    "dim", "get_device", "is_contiguous", "is_contiguous.memory_format", "storage_offset", "numel"};

// These are adapted in every version, since their kernels do not give what Python users get.
constexpr std::string_view kReplaced[] = {"mul_.Scalar", "multiply_.Scalar"};

// By name, and then by position.
std::vector<const Argument*> pair_arguments(const Schema& recorded, const Schema& target) {
  std::vector<const Argument*> sources;
  for (const Argument& argument : target.arguments) {
    const auto found = std::ranges::find(recorded.arguments, argument.name, &Argument::name);
    sources.push_back(found != recorded.arguments.end() ? &*found : nullptr);
  }
  for (size_t i = 0; i < std::min(sources.size(), recorded.arguments.size()); ++i) {
    const Argument& candidate = recorded.arguments[i];
    if (sources[i] == nullptr && std::ranges::count(sources, &candidate) == 0 &&
        candidate.type.kind == target.arguments[i].type.kind) {
      sources[i] = &candidate;
    }
  }
  return sources;
}

std::string argument_obstacle(const Argument* source, const Argument& argument) {
  if (source == nullptr) {
    const bool passable = argument.may_be_none() || can_be_argument(argument.type);
    return argument.has_default && passable ? "" : "it needs a new argument, " + argument.name;
  }
  // The size of a list of bools is part of its C++ type.
  const bool resized =
      argument.type.kind == Kind::boolean_list && source->type.size != argument.type.size;
  // An optional tensor is only borrowed, so it cannot be passed as a `Tensor&`.
  const bool now_written = source->type.optional && !argument.type.optional && argument.mutated;
  if (source->type.kind != argument.type.kind || resized || now_written) {
    return "the type of " + source->name + " has changed";
  }
  return "";
}

std::string find_obstacle(const Schema& recorded, const Schema& target, const Match& match) {
  const auto same_result = [&](const Argument& was, const Argument& now) {
    // A definition converts a SymInt result only where it is the whole result.
    const bool convertible = !now.type.symbolic || target.results.size() == 1;
    return was.type.kind == now.type.kind && was.type.optional == now.type.optional && convertible;
  };
  if (!std::ranges::equal(recorded.results, target.results, same_result)) {
    return "its results have changed";
  }
  for (size_t i = 0; i < target.arguments.size(); ++i) {
    std::string obstacle = argument_obstacle(match.sources[i], target.arguments[i]);
    if (!obstacle.empty()) return obstacle;
  }
  for (const Argument* argument : match.lacking) {
    if (!argument->has_default && !argument->type.optional) {
      return "it lacks the argument " + argument->name;
    }
  }
  return "";
}

Match without_target(const Schema& recorded, const std::string& obstacle) {
  Match match;
  match.obstacle = obstacle;
  if (std::ranges::count(kAdapted, recorded.key()) > 0) match.adapter = recorded.name;
  return match;
}

}  // namespace

Matcher::Matcher(const std::vector<Schema>& schemas) {
  for (const Schema& schema : schemas) by_key_.emplace(schema.key(), schema);
}

Match Matcher::match(const Schema& recorded) const {
  if (std::ranges::count(kReplaced, recorded.key()) > 0) {
    Match replaced;
    replaced.adapter = recorded.name;
    return replaced;
  }
  const auto found = by_key_.find(recorded.key());
  if (found == by_key_.end()) return without_target(recorded, "the operator does not exist");
  Match match;
  match.target = &found->second;
  match.sources = pair_arguments(recorded, *match.target);
  for (const Argument& argument : recorded.arguments) {
    if (std::ranges::count(match.sources, &argument) == 0) match.lacking.push_back(&argument);
  }
  const std::string obstacle = find_obstacle(recorded, *match.target, match);
  return obstacle.empty() ? match : without_target(recorded, obstacle);
}

Strings describe_drift(const Match& match) {
  if (match.target == nullptr) {
    if (match.obstacle.empty()) return {};
    return {(match.available() ? "adapted: " : "unavailable: ") + match.obstacle};
  }
  Strings notes;
  for (size_t i = 0; i < match.sources.size(); ++i) {
    const Argument& argument = match.target->arguments[i];
    const Argument* source = match.sources[i];
    if (source == nullptr) {
      notes.push_back("passes the default for " + argument.name);
    } else if (source->may_be_none() && !argument.type.optional) {
      notes.push_back(source->name + " must be given");
    } else if (source->name != argument.name) {
      notes.push_back(source->name + " is passed as " + argument.name);
    }
  }
  for (const Argument* argument : match.lacking) {
    notes.push_back(argument->name + " must be left at its default");
  }
  return notes;
}

}  // namespace atggen
