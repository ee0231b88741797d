// c10d, whose headers are slow to compile, so that only backend.cpp includes them.
#pragma once

#include <ATen/core/TensorBody.h>
#include <atg/distributed.h>

#include <chrono>
#include <functional>
#include <memory>
#include <string>

namespace libatg::distributed {

// Everything that joining a group takes, checked. The addresses are numeric.
struct Membership {
  std::string address;
  uint16_t port = 0;
  int32_t rank = 0;
  int32_t world_size = 1;
  // Empty for the address that reaches the store.
  std::string listen_address;
  std::chrono::milliseconds timeout{};
  c10::Device device = c10::kCPU;
  // Tells this start of the job from earlier ones that used the same store.
  std::string attempt = "0";
  bool external_store = false;
  bool unchecked = false;
};

// A collective that c10d has started.
struct Transfer {
  std::function<bool()> is_done;
  std::function<void()> wait;
};

// Every tensor is contiguous and has one axis.
class Backend {
 public:
  virtual ~Backend() = default;

  virtual Transfer all_reduce(at::Tensor values, atg_reduce_op op) = 0;
  virtual Transfer broadcast(at::Tensor values, int32_t root) = 0;
  virtual Transfer all_gather(at::Tensor output, at::Tensor input) = 0;
  virtual Transfer reduce_scatter(at::Tensor output, at::Tensor input, atg_reduce_op op) = 0;
  virtual Transfer barrier() = 0;

  // Makes a wait on the CPU fail, from any thread.
  virtual void interrupt() = 0;
  // The last call. If not orderly, it stops what is still running on a GPU.
  virtual void leave(bool orderly) = 0;

  // Whether every rank is libatg's, and wants its calls compared.
  virtual bool compares_calls() const = 0;
};

// Throws ATG_ERR_UNSUPPORTED if the build lacks the back end for this type of device.
void require_backend(c10::DeviceType type = c10::kCPU);

// Waits for the other ranks.
std::shared_ptr<Backend> connect(const Membership& membership);

}  // namespace libatg::distributed
