#include "training/autograd_context.hpp"

#include <mutex>

#include "boundary/call.hpp"
#include "boundary/guard_keys.hpp"
#include "boundary/handle_arguments.hpp"

namespace libatg {
namespace {

struct Exchange {
  std::mutex mutex;
  bool is_forward = false;
  std::vector<bool> needs_grad;
  Answer answer;
};

struct Context final : Object {
  using Handle = atg_autograd_context;
  static constexpr Kind kKind = Kind::autograd_context;
  // Shared with ask_host, which must survive a callback that releases its context.
  std::shared_ptr<Exchange> exchange = std::make_shared<Exchange>();
};

// A host may hand its context to another thread, so each use takes the lock.
template <class Use>
auto with_exchange(atg_autograd_context self, const Use& use) {
  const Pinned<Context> context(self, "self");
  const std::lock_guard lock(context->exchange->mutex);
  return use(*context->exchange);
}

void note_in_forward(atg_autograd_context self, Tensors Answer::* list, const Tensors& tensors) {
  with_exchange(self, [&](Exchange& exchange) {
    if (!exchange.is_forward) refuse("only a forward callback may call this");
    Tensors& noted = exchange.answer.*list;
    noted.insert(noted.end(), tensors.begin(), tensors.end());
  });
}

}  // namespace

Answer ask_host(atg_autograd_callback callback, void* user_data, c10::ArrayRef<at::Tensor> tensors,
                Question question) {
  auto context = std::make_unique<Context>();
  const std::shared_ptr<Exchange> exchange = context->exchange;
  exchange->is_forward = question.is_forward;
  exchange->needs_grad = std::move(question.needs_grad);
  exchange->answer.saved = std::move(question.saved);
  atg_autograd_context handle = adopt(std::move(context));
  const StagedHandle context_owner(handle);

  std::vector<atg_tensor> handles;
  std::vector<StagedHandle<atg_tensor>> owners;
  handles.reserve(tensors.size());
  owners.reserve(tensors.size());
  for (const at::Tensor& tensor : tensors) {
    handles.push_back(stage(at::Tensor(tensor)).take());
    owners.emplace_back(handles.back());
  }

  // The host may use LibTorch for itself.
  const WithoutKeys unguarded(kGuardKeys);
  callback(handle, handles.data(), handles.size(), user_data);
  const std::lock_guard lock(exchange->mutex);
  return std::move(exchange->answer);
}

}  // namespace libatg

using namespace libatg;

atg_error atg_autograd_context_set_results(atg_autograd_context self, const atg_tensor* tensors,
                                           size_t tensors_len) {
  return guarded(__func__, [&] {
    std::optional<Tensors> results(std::in_place);
    for (const auto& tensor : arg::tensors_or_none({tensors, tensors_len}, "tensors")) {
      results->push_back(tensor.value_or(at::Tensor()));
    }
    // Earlier results are dropped outside the lock, since that can call the host.
    with_exchange(self, [&](Exchange& exchange) { exchange.answer.results.swap(results); });
  });
}

atg_error atg_autograd_context_fail(atg_autograd_context self, const char* message) {
  return guarded(__func__, [&] {
    with_exchange(self, [&](Exchange& exchange) {
      // The callback fails even if its message is refused.
      exchange.answer.failure = "it gave no reason";
      exchange.answer.failure = arg::string(message, "message");
    });
  });
}

atg_error atg_autograd_context_save(atg_autograd_context self, const atg_tensor* tensors,
                                    size_t tensors_len) {
  return guarded(__func__, [&] {
    note_in_forward(self, &Answer::saved, arg::tensors({tensors, tensors_len}, "tensors"));
  });
}

atg_error atg_autograd_context_saved(atg_tensor_list* result, atg_autograd_context self) {
  const auto body = [&] {
    return with_exchange(self, [](Exchange& exchange) { return exchange.answer.saved; });
  };
  return guarded(__func__, body, result);
}

atg_error atg_autograd_context_needs_grad(bool* result, atg_autograd_context self, size_t index) {
  const auto body = [&] {
    return with_exchange(self, [&](Exchange& exchange) -> bool {
      const size_t count = exchange.needs_grad.size();
      if (index >= count) refuse("index is ", index, ", but the function has ", count, " inputs");
      return exchange.needs_grad[index];
    });
  };
  return guarded(__func__, body, result);
}

atg_error atg_autograd_context_mark_dirty(atg_autograd_context self, atg_tensor input) {
  return guarded(__func__,
                 [&] { note_in_forward(self, &Answer::dirty, {arg::tensor(input, "input")}); });
}

atg_error atg_autograd_context_mark_non_differentiable(atg_autograd_context self,
                                                       atg_tensor output) {
  return guarded(__func__, [&] {
    note_in_forward(self, &Answer::non_differentiable, {arg::tensor(output, "output")});
  });
}
