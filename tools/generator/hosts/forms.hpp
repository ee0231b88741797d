// The wrappers of the hand-written functions, before any language spells them.
#pragma once

#include <functional>

#include "hosts/abi.hpp"

namespace atggen::hosts {

using Parameters = std::vector<const Parameter*>;

// A module or namespace, where "" is the outermost, and a name there.
struct Place {
  std::string scope;
  std::string name;
};

// One wrapper. A C function has several if it also has a released name, or a result on request.
struct Form {
  const Function* function = nullptr;
  Place place;
  // The handle whose method or constructor this is, or "". Then the scope is not used.
  std::string owner;
  // What the caller gives, in order. Any other argument takes its default, or is not given.
  Parameters arguments;
  // What the caller gets, and which of those it chooses whether to compute.
  Parameters results;
  Parameters wanted;
  bool is_alias = false;

  bool takes(const Parameter& parameter) const;
  bool gives(const Parameter& parameter) const;
  bool is_receiver(const Parameter& parameter) const;
  // The position of a result among the wanted ones, or -1.
  int wanted_index(const Parameter& result) const;
  // The C function's description, and what the wrapper adds to it.
  std::string doc() const;
};

// How a host names wrappers.
struct Naming {
  // Where a function goes that is neither a method nor a constructor.
  std::function<Place(const Function&)> place;
  // Whether the language has methods. If not, `place` names every function.
  bool has_methods = false;
  // What release 1.0 named otherwise, a line each: the C name without atg_, the host's name, and
  // then the arguments if their order differs or some are left out. The host's name is `name`
  // beside the usual one or `scope/name` anywhere. With `=` before it, it replaces the usual one,
  // which hand-written code has taken.
  std::string_view released;
};

std::vector<Form> forms_of(const Abi& abi, const Naming& naming);

// The first word of a header's name, such as "cuda" for cuda_stream.h.
std::string topic_of(const std::string& header);

// A C name in `scope`, without the library's prefix or that of the scope.
Place place_in(const std::string& scope, const std::string& c_name);

// The arrays whose elements `length` counts, if it is a length. Those that must be given come
// first.
Parameters arrays_counted_by(const Function& function, const Parameter& length);

// The parameter that `name` names.
const Parameter& parameter_named(const Function& function, const std::string& name);

// The handles that get a type of their own: all but errors and strings, which become the host's.
std::vector<Typedef> object_handles(const Abi& abi);

bool has_per_axis(const Struct& type);

// The pattern with the value in place of `%`, and the type in place of `#`.
std::string expand(const std::string& pattern, const std::string& value, const std::string& type);

}  // namespace atggen::hosts
