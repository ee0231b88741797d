#pragma once

#include "io/parse/byte_reader.hpp"
#include "io/parse/pickle_value.hpp"

namespace libatg::pickle {

// Stands in for Python wherever a pickle would import or call something.
class Environment {
 public:
  virtual ~Environment() = default;
  // `name` is "module.attribute". Throws unless it is known.
  virtual void check_global(const std::string& name) = 0;
  virtual Value call(const std::string& name, std::span<const Value> arguments) = 0;
  virtual Value persistent_object(const Value& id) = 0;
};

// Reads one pickle of protocol 2 to 5, and leaves `input` after it.
Value load(ByteReader& input, Heap& heap, Environment& environment);

}  // namespace libatg::pickle
