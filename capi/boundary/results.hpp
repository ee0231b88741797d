// Turns what a function body returns into C results: all of them, or none.
#pragma once

#include <atg/types.h>

#include <memory>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "boundary/objects.hpp"

namespace at {
class Tensor;
}
namespace c10 {
class Scalar;
}

namespace libatg {

// Releases its handle unless it is taken.
template <class Handle>
class StagedHandle {
 public:
  explicit StagedHandle(Handle handle = nullptr) : handle_(handle) {}
  StagedHandle(StagedHandle&& other) noexcept : handle_(other.take()) {}
  StagedHandle& operator=(StagedHandle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~StagedHandle() {
    if (handle_ != nullptr) release_handle(handle_);
  }
  Handle take() noexcept { return std::exchange(handle_, nullptr); }

 private:
  Handle handle_;
};

// `stage` does the part of a conversion that can fail.
StagedHandle<atg_tensor> stage(at::Tensor&& tensor);
StagedHandle<atg_tensor_list> stage(std::vector<at::Tensor>&& tensors);
atg_scalar stage(c10::Scalar&& scalar);

template <class T>
StagedHandle<typename T::Handle> stage(std::unique_ptr<T>&& object) {
  return StagedHandle(adopt(std::move(object)));
}

inline StagedHandle<atg_string> stage(std::string&& text) {
  return stage(std::make_unique<String>(std::move(text)));
}

template <class T>
  requires std::is_arithmetic_v<T> || std::is_pointer_v<T>
T stage(T value) {
  return value;
}

template <class Handle>
void commit(Handle* result, StagedHandle<Handle>& staged) noexcept {
  if (result != nullptr) *result = staged.take();
}

template <class T>
void commit(T* result, const T& staged) noexcept {
  if (result != nullptr) *result = staged;
}

template <class Value, class Result>
void deliver(Value value, Result* result) {
  if (result == nullptr) return;
  auto staged = stage(std::move(value));
  commit(result, staged);
}

void deliver(at::Tensor&& tensor, atg_tensor* result);

template <class... Values, class... Results>
  requires(sizeof...(Values) > 1)
void deliver(std::tuple<Values...> values, Results*... results) {
  auto staged =
      std::apply([](Values&... each) { return std::tuple{stage(std::move(each))...}; }, values);
  std::apply([&](auto&... each) { (commit(results, each), ...); }, staged);
}

template <class Result>
void clear_result([[maybe_unused]] Result* result) noexcept {
  if constexpr (std::is_pointer_v<Result>) {
    if (result != nullptr) *result = nullptr;
  }
}

}  // namespace libatg
