#pragma once

#include "io/parse/byte_reader.hpp"
#include "io/parse/pickle_value.hpp"

namespace libatg::pickle {

// Stands in for Python wherever a pickle would import or call something.
class Environment {
 public:
  virtual ~Environment() = default;
  // `name` is "module.attribute".
  virtual void note_global(const std::string& name) = 0;
  virtual Value call(const Value& function, const Value& arguments) = 0;
  virtual void set_state(const Value& object, const Value& state) = 0;
  virtual Value persistent_object(const Value& id) = 0;
};

// Reads one pickle of protocol 2 to 5, and leaves `input` after it.
Value load(ByteReader& input, Heap& heap, Environment& environment);

}  // namespace libatg::pickle
