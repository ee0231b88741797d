#pragma once

#include <map>
#include <set>
#include <string>

namespace libatg {

// Where a load differs from what Python would make of the file.
struct Remarks {
  std::set<std::string> foreign_classes;
  // What each name is, such as "a NumPy array of dtype "<U3"".
  std::map<std::string, std::string> left_out;
  // The new names of tensors whose names clashed.
  std::set<std::string> renamed;

  void merge(Remarks other);
  // Empty if there is nothing to say.
  std::string warning() const;
};

}  // namespace libatg
