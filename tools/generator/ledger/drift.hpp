// Matches a ledger entry against the LibTorch in hand, whose schema for it may have drifted.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/schema.hpp"
#include "text.hpp"

namespace atggen {

struct Match {
  // The schema to call. Null if there is none, or it changed beyond use.
  const Schema* target = nullptr;
  // Without a target: the function of libatg::adapters to call, or "".
  std::string adapter;
  // Without a target: why, or "" if the adapter stands in by choice.
  std::string obstacle;
  // For each argument of the target, the ledger's that feeds it. Null means its own default.
  std::vector<const Argument*> sources;
  // The ledger's arguments that the target lacks.
  std::vector<const Argument*> lacking;

  bool available() const { return target != nullptr || !adapter.empty(); }
};

class Matcher {
 public:
  explicit Matcher(const std::vector<Schema>& schemas);

  // The result points into `recorded` and into this matcher.
  Match match(const Schema& recorded) const;

 private:
  std::map<std::string, Schema> by_key_;
};

// What a caller could notice, one phrase each. Empty if nothing.
Strings describe_drift(const Match& match);

}  // namespace atggen
