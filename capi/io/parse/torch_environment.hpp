#pragma once

#include "io/parse/pickle.hpp"
#include "io/parse/pickled_numpy.hpp"
#include "io/parse/tensor_recorder.hpp"
#include "io/parse/torch_globals.hpp"

namespace libatg {

// Gives meaning to the classes and functions that a checkpoint names. None runs: a known one
// describes data, and any other makes an inert object that keeps what it was given.
class TorchEnvironment final : public pickle::Environment {
 public:
  TorchEnvironment(Manifest& manifest, TensorRecorder& recorder)
      : remarks_(manifest.remarks), recorder_(recorder), numpy_(manifest, heap_) {}

  // The value lives as long as this object.
  pickle::Value load(ByteReader& input) { return pickle::load(input, heap_, *this); }

  void note_global(const std::string& name) override;
  pickle::Value call(const pickle::Value& function, const pickle::Value& arguments) override;
  void set_state(const pickle::Value& object, const pickle::Value& state) override;
  pickle::Value persistent_object(const pickle::Value& id) override;

 private:
  pickle::Value call_known(Role role, const pickle::Value& function, Arguments arguments);
  pickle::Value foreign_object(const pickle::Value& maker, const pickle::Value& arguments);
  pickle::Value unreadable(const pickle::Value& maker);
  pickle::Value ordered_dict(Arguments arguments);
  pickle::Value device(Arguments arguments);
  pickle::Value tensor_of_class(Arguments arguments);

  Remarks& remarks_;
  TensorRecorder& recorder_;
  pickle::Heap heap_;
  PickledNumpy numpy_;
};

}  // namespace libatg
