// Averages stored gradients over a group, many to a message.
#include <ATen/MemoryOverlap.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/zeros.h>
#include <c10/core/InferenceMode.h>

#include <map>
#include <unordered_set>

#include "boundary/call.hpp"
#include "boundary/handle_arguments.hpp"
#include "distributed/collectives.hpp"

namespace libatg::distributed {
namespace {

using Tensors = std::vector<at::Tensor>;

constexpr size_t kDefaultBucketBytes = size_t{25} << 20;

// Parameters of one dtype, whose gradients travel together.
struct Bucket {
  Tensors parameters;
  size_t bytes = 0;
};

Tensors checked_parameters(const ProcessGroup& group, const Tensors& given) {
  Tensors parameters;
  std::unordered_set<const c10::TensorImpl*> seen;
  for (size_t i = 0; i < given.size(); ++i) {
    const std::string name = to_text("parameters[", i, "]");
    check_tensor(group, given[i], name);
    if (!given[i].is_leaf()) refuse(name, " is not a leaf");
    if (const at::Tensor& gradient = given[i].grad(); gradient.defined()) {
      check_tensor(group, gradient, "the gradient of " + name);
      check_reduction(gradient.scalar_type(), ATG_REDUCE_OP_AVERAGE);
      if (at::has_internal_overlap(gradient) == at::MemOverlap::Yes) {
        refuse("the gradient of ", name, " is an expanded view, which cannot be written to");
      }
    }
    if (seen.insert(given[i].unsafeGetTensorImpl()).second) parameters.push_back(given[i]);
  }
  return parameters;
}

// Those that have a gradient on any rank. A branch of the model may run on only some.
Tensors used_anywhere(ProcessGroup& group, const Tensors& parameters, size_t bucket_bytes) {
  at::Tensor used = at::zeros({std::ssize(parameters)}, c10::kByte);
  std::string call = to_text("average_gradients in buckets of ", bucket_bytes, " bytes of");
  for (size_t i = 0; i < parameters.size(); ++i) {
    used.data_ptr<uint8_t>()[i] = parameters[i].grad().defined() ? 1 : 0;
    call += " " + describe(parameters[i]);
  }
  // A rank that has them all knows the outcome, and so copies nothing to or from a GPU, which
  // waits.
  const bool has_all = std::ranges::all_of(
      parameters, [](const at::Tensor& parameter) { return parameter.grad().defined(); });
  used = has_all ? at::ones(used.sizes(), used.options().device(group.device()))
                 : used.to(group.device());
  Collective vote = all_reduce(group, used, ATG_REDUCE_OP_MAX);
  vote.description = call;
  group.start(vote)->wait();
  if (has_all) return parameters;
  used = used.cpu();
  Tensors kept;
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (used.data_ptr<uint8_t>()[i] != 0) kept.push_back(parameters[i]);
  }
  return kept;
}

std::vector<Bucket> fill_buckets(const Tensors& parameters, size_t bucket_bytes) {
  std::vector<Bucket> buckets;
  std::map<c10::ScalarType, size_t> filling;
  for (const at::Tensor& parameter : parameters) {
    auto [open, first] = filling.try_emplace(parameter.scalar_type());
    if (first || buckets[open->second].bytes + parameter.nbytes() > bucket_bytes) {
      open->second = buckets.size();
      buckets.emplace_back();
    }
    buckets[open->second].parameters.push_back(parameter);
    buckets[open->second].bytes += parameter.nbytes();
  }
  return buckets;
}

// Calls visit(parameter, its part of `values`).
template <class Visit>
void for_each_part(const Bucket& bucket, const at::Tensor& values, const Visit& visit) {
  int64_t offset = 0;
  for (const at::Tensor& parameter : bucket.parameters) {
    visit(parameter, values.narrow(0, offset, parameter.numel()).view(parameter.sizes()));
    offset += parameter.numel();
  }
}

std::unique_ptr<Work> start_averaging(ProcessGroup& group, const Bucket& bucket) {
  const at::Tensor& first = bucket.parameters.front();
  const auto count = static_cast<int64_t>(bucket.bytes / first.itemsize());
  const at::Tensor values = at::zeros({count}, first.options());
  for_each_part(bucket, values, [](const at::Tensor& parameter, const at::Tensor& part) {
    if (parameter.grad().defined()) part.copy_(parameter.grad());
  });
  // Dividing first keeps a float16 sum from overflowing.
  return group.start(all_reduce(group, values.div_(group.world_size()), ATG_REDUCE_OP_SUM));
}

void store_gradient(const at::Tensor& parameter, const at::Tensor& average) {
  if (!parameter.grad().defined()) {
    // Later backward passes add to it, which an inference tensor does not allow.
    const c10::InferenceMode ordinary(false);
    parameter.mutable_grad() = at::empty_like(parameter);
  }
  parameter.grad().copy_(average);
}

void average_gradients(ProcessGroup& group, const Tensors& given, size_t bucket_bytes) {
  const Tensors parameters = checked_parameters(group, given);
  const c10::InferenceMode inference;
  const std::vector<Bucket> buckets =
      fill_buckets(used_anywhere(group, parameters, bucket_bytes), bucket_bytes);
  std::vector<std::unique_ptr<Work>> works;
  works.reserve(buckets.size());
  for (const Bucket& bucket : buckets) works.push_back(start_averaging(group, bucket));
  // All arrive before any is stored, so that a failure changes nothing.
  for (const auto& work : works) work->wait();
  for (size_t i = 0; i < buckets.size(); ++i) {
    for_each_part(buckets[i], works[i]->wait(), store_gradient);
  }
}

}  // namespace
}  // namespace libatg::distributed

using namespace libatg;
using namespace libatg::distributed;

atg_error atg_process_group_average_gradients(atg_process_group self, const atg_tensor* parameters,
                                              size_t parameters_len, size_t bucket_bytes) {
  return guarded(__func__, [&] {
    const Pinned<ProcessGroup> group = pin_self<ProcessGroup>(self);
    average_gradients(*group, arg::tensors({parameters, parameters_len}, "parameters"),
                      bucket_bytes != 0 ? bucket_bytes : kDefaultBucketBytes);
  });
}
