#pragma once

#include "io/parse/pickle.hpp"
#include "io/parse/tensor_recorder.hpp"

namespace libatg {

// The classes and functions that a checkpoint may name. None runs: each only describes data.
class TorchEnvironment final : public pickle::Environment {
 public:
  explicit TorchEnvironment(TensorRecorder& recorder) : recorder_(recorder) {}

  // The value lives as long as this object.
  pickle::Value load(ByteReader& input) { return pickle::load(input, heap_, *this); }

  void check_global(const std::string& name) override;
  pickle::Value call(const std::string& name, Arguments arguments) override;
  pickle::Value persistent_object(const pickle::Value& id) override;

 private:
  pickle::Value ordered_dict(Arguments arguments);
  pickle::Value tensor_with_attributes(Arguments arguments);

  TensorRecorder& recorder_;
  pickle::Heap heap_;
};

}  // namespace libatg
