#pragma once

namespace libatg {

// LibTorch writes a module's code through streams that follow the global C++ locale, and would turn
// the list [1024] into [1,024]. While one of these exists, that locale leaves numbers as they are.
// A locale that does so already is not touched.
class PlainNumbers {
 public:
  PlainNumbers();
  ~PlainNumbers();
  PlainNumbers(const PlainNumbers&) = delete;
  PlainNumbers& operator=(const PlainNumbers&) = delete;
};

}  // namespace libatg
