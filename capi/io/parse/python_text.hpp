// A pickle's plain values in C++, and as Python prints them.
#pragma once

#include <optional>

#include "io/parse/annotations.hpp"
#include "io/parse/pickle_value.hpp"
#include "io/parse/pickled_bytes.hpp"

namespace libatg {

// The text itself if it can cross the ABI, and otherwise its repr().
std::string fit_name(std::string_view text);

// Appends Python's str(key), or `position` for a key that only its own code could print. It stops
// soon after `name` passes `max_bytes`.
void append_key(std::string& name, const pickle::Value& key, size_t position, size_t max_bytes);

// Empty for anything but None, a number, a text, or a global such as a dtype, which gives its name.
std::optional<Plain> plain_value(const pickle::Value& value);

// These take bytes, in any protocol, or Python 2's strings. Long bytes have only a place.
std::optional<PickledBytes> place_of_bytes(const pickle::Value& value);
std::optional<std::string> bytes_value(const pickle::Value& value);

}  // namespace libatg
