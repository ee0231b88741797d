// Parameter types. They borrow from the argument, so never keep one in a variable.
#pragma once

#include <atg/cpp/handle.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace atg {

/// A list: `{1, 2}`, one element, a vector or an array. `{}` and std::nullopt mean "not given": the
/// default, else None, else empty. An empty vector is always the empty list.
template <class T>
class List {
 public:
  List() noexcept = default;
  List(std::nullopt_t /*none*/) noexcept {}
  List(const T& element) noexcept : data_(&element), size_(1) {}
  List(const std::initializer_list<T>& elements) noexcept
      : List(elements.begin(), elements.size()) {}
  template <class Container, class = std::enable_if_t<std::is_same_v<
                                 decltype(std::data(std::declval<const Container&>())), const T*>>>
  List(const Container& elements) noexcept : List(std::data(elements), std::size(elements)) {}
  List(const T* data, size_t size) noexcept : data_(size > 0 ? data : nowhere()), size_(size) {}

  const T* data() const noexcept { return data_; }
  size_t size() const noexcept { return size_; }

 private:
  // Not NULL, which the C ABI would read as "not given". It is never read.
  static const T* nowhere() noexcept {
    alignas(T) static constexpr char kByte = 0;
    return reinterpret_cast<const T*>(&kByte);
  }

  const T* data_ = nullptr;
  size_t size_ = 0;
};

/// A Tensor or another owner, or None: `{}`, std::nullopt, or an undefined one.
template <class Owner>
class Optional {
 public:
  Optional() noexcept = default;
  Optional(std::nullopt_t /*none*/) noexcept {}
  Optional(const Owner& value) noexcept : handle_(value.get()) {}
  Optional(const std::optional<Owner>& value) noexcept : handle_(value ? value->get() : nullptr) {}

  typename Owner::CType get() const noexcept { return handle_; }

 private:
  typename Owner::CType handle_ = nullptr;
};

/// A string. `{}` and std::nullopt mean "not given".
class Text {
 public:
  Text() noexcept = default;
  Text(std::nullopt_t /*none*/) noexcept {}
  Text(const char* text) noexcept : text_(text) {}
  Text(const std::string& text) : text_(text.c_str()) {
    if (text.find('\0') != std::string::npos) {
      throw Error(Status::ErrInvalidArgument, "a string argument holds a NUL character");
    }
  }

  const char* get() const noexcept { return text_; }

 private:
  const char* text_ = nullptr;
};

/// A list of strings, which it copies. `{}` means "not given".
class Texts {
 public:
  Texts() noexcept = default;
  Texts(std::initializer_list<std::string> texts) : Texts(std::vector<std::string>(texts)) {}
  Texts(std::vector<std::string> texts)
      : texts_(std::make_shared<const std::vector<std::string>>(std::move(texts))) {
    for (const std::string& text : *texts_) pointers_.push_back(Text(text).get());
  }

  const char* const* data() const noexcept {
    return texts_ ? List<const char*>(pointers_).data() : nullptr;
  }
  size_t size() const noexcept { return pointers_.size(); }

 private:
  std::shared_ptr<const std::vector<std::string>> texts_;
  std::vector<const char*> pointers_;
};

/// Memory to read: `{address, nbytes}`, or a string, a vector or an array.
class Bytes : public List<char> {
 public:
  Bytes(const void* data, size_t nbytes) noexcept : List(static_cast<const char*>(data), nbytes) {}
  template <class Container>
  Bytes(const Container& elements) noexcept
      : Bytes(std::data(elements), std::size(elements) * sizeof *std::data(elements)) {}
};

}  // namespace atg
