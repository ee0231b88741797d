// Follows tensors through a host's calls, and knows which of them differ from run to run.
#pragma once

#include <unordered_map>

#include "graph/file/saved.hpp"
#include "graph/record/program_writer.hpp"

namespace libatg::graph {

// Its user keeps other threads away from it, and LibTorch from observing its own operators.
class Recorder {
 public:
  using Arguments = c10::ArrayRef<c10::IValue>;

  // A call between `before` and `after`.
  struct Pending {
    ProgramWriter::Call call;
    std::vector<at::Tensor> operands;
    std::vector<at::Tensor> written;
  };

  // `names` is empty, or has one for each input.
  Recorder(const std::vector<at::Tensor>& inputs, std::vector<std::string> names);

  c10::Device device() const { return device_; }
  // Whether the values follow from an input, from random numbers or from what a run changes.
  bool varies(const at::Tensor& tensor) const;
  bool made(const at::Tensor& tensor) const;
  // The host learns the tensor's values. Refuses one that varies.
  void read(const at::Tensor& tensor);

  // Refuses what cannot be recorded. Empty for a call that only tells the host something.
  std::optional<Pending> before(const c10::OperatorHandle& op, Arguments arguments);
  // `by_hand` says that libatg's own code chose the operator, and so may fill its result unseen.
  void after(const c10::OperatorHandle& op, Pending pending, Arguments results, bool by_hand);
  // For an operator inside a function that brings in values, such as atg_tensor_from_data.
  void note_imported(Arguments results);

  Saved finish(const std::vector<at::Tensor>& outputs, const std::vector<std::string>& names);

 private:
  enum class Origin { outside, input, made, imported };

  // Weak references keep addresses from being reused, but let the memory go.
  struct Memory {
    c10::weak_intrusive_ptr<c10::StorageImpl> pin;
    Origin origin;
    bool varies = false;
    bool unfilled = false;
    bool was_read = false;
    // While it does not vary, the outside memory that its values follow from.
    std::set<Memory*> sources = {};
  };

  struct Known {
    c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl> pin;
    std::string name;
  };

  const Memory* find_memory(const at::Tensor& tensor) const;
  Memory& memory_of(const at::Tensor& tensor, Origin if_new);
  const std::string& bind(const at::Tensor& tensor, std::string name);
  std::string name_of(const at::Tensor& tensor);
  std::string add_weight(const at::Tensor& tensor);
  void check_write(const c10::OperatorHandle& op, const at::Tensor& tensor);
  void check_filled(const at::Tensor& tensor) const;

  ProgramWriter writer_;
  Saved saved_;
  std::vector<std::string> input_names_;
  c10::Device device_ = c10::kCPU;
  bool began_with_grad_;
  std::unordered_map<const c10::StorageImpl*, Memory> memories_;
  std::unordered_map<const c10::TensorImpl*, Known> known_;
};

}  // namespace libatg::graph
