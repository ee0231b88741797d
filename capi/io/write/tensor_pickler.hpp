#pragma once

#include <ATen/core/Tensor.h>

#include <functional>
#include <map>

#include "io/parse/pickle_opcodes.hpp"

namespace libatg {

// Pickles named tensors for Python or for LibTorch to read. LibTorch's own pickler cannot serve:
// torch.load refuses what it writes for sparse tensors, float8 and the other newer dtypes, and it
// needs a class for a module, whose attributes take quadratic time to add.
class TensorPickler {
 public:
  // A dict for Python, or an object of the class __torch__.Module for LibTorch.
  enum class Reader { python, libtorch };

  struct Record {
    c10::Storage storage;
    size_t bytes;
  };

  TensorPickler(const std::vector<at::Tensor>& tensors, const std::vector<std::string>& names,
                Reader reader);

  const std::string& pickle() const { return pickle_; }
  // Each one's key is its index.
  const std::vector<Record>& records() const { return records_; }

 private:
  void tensor(const at::Tensor& given);
  void dense(const at::Tensor& tensor);
  void quantized(const at::Tensor& tensor);
  void sparse(const at::Tensor& tensor);
  // Whether its storage is written with its dtype.
  bool is_typed(const at::Tensor& tensor) const;
  void view(const at::Tensor& tensor, bool typed);

  void emit(pickle::Op op) { pickle_ += static_cast<char>(op); }
  // Writes an object the first time, and after that refers to it.
  void once(const std::string& identity, const std::function<void()>& write);
  void global(std::string_view module, std::string_view name);
  void text(std::string_view letters);
  void integer(int64_t number);
  void integers(c10::IntArrayRef numbers);
  void no_gradient_or_hooks();
  void begin_call(std::string_view module, std::string_view name);
  void end_call();

  Reader reader_;
  std::string pickle_;
  std::vector<Record> records_;
  std::map<std::string, uint32_t> memo_;
  // A storage has one dtype in a file, so one that is viewed as several is written untyped for
  // Python, and once for each dtype for LibTorch.
  std::map<std::pair<const c10::StorageImpl*, c10::ScalarType>, size_t> record_of_;
  std::map<const c10::StorageImpl*, std::optional<c10::ScalarType>> only_dtype_;
};

}  // namespace libatg
