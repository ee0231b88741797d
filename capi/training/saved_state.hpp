// The state of an optimizer or a scaler as named tensors, each name after a prefix.
#pragma once

#include <map>

#include "boundary/tensor_list.hpp"

namespace libatg {

class StateWriter {
 public:
  StateWriter(const char* prefix, const char* default_prefix);

  void tensor(const std::string& key, at::Tensor value);
  void integer(const std::string& key, int64_t value);
  void real(const std::string& key, double value);
  size_t size() const { return tensors_.size(); }
  std::unique_ptr<TensorList> finish();

 private:
  std::string prefix_;
  std::vector<at::Tensor> tensors_;
  std::vector<std::string> names_;
};

// Each entry is taken once, so what remains at the end is unknown.
class StateReader {
 public:
  StateReader(atg_tensor_list state, const char* prefix, const char* default_prefix);

  size_t size() const { return left_.size(); }
  std::string quoted(const std::string& key) const { return '"' + prefix_ + key + '"'; }
  const std::string& prefix() const { return prefix_; }

  // Undefined if there is none.
  at::Tensor take_optional(const std::string& key);
  int64_t integer(const std::string& key);
  // An integer that is not negative, and far from overflow.
  int64_t count(const std::string& key);
  double real(const std::string& key);

  void expect_version_up_to(int64_t latest);
  void expect_integers(const std::string& key, c10::IntArrayRef expected);
  void expect_all_taken() const;

 private:
  at::Tensor take(const std::string& key, c10::ScalarType dtype, int64_t ndim);

  std::string prefix_;
  std::map<std::string, at::Tensor> left_;
};

}  // namespace libatg
