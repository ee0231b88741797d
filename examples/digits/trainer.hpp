#pragma once

#include <atg/cpp/optimizer.hpp>

#include "network.hpp"

namespace digits {

// A training run: everything that a checkpoint must hold for it to go on unchanged.
class Trainer {
 public:
  explicit Trainer(uint64_t seed);

  // One update. Gives the batch's loss before it.
  float step(const Examples& batch) const;
  // One pass over the examples in a new order. Gives each batch's loss.
  std::vector<float> run_epoch(const Examples& examples);

  void save(const std::string& path) const;
  void restore(const std::string& path);

  const Network& network() const { return network_; }
  int64_t epochs_done() const { return epochs_done_; }

  static constexpr int64_t kBatchSize = 32;

 private:
  atg::Generator generator_;
  Network network_;
  atg::Optimizer optimizer_;
  int64_t epochs_done_ = 0;
};

}  // namespace digits
