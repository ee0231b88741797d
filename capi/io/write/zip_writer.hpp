// Lets LibTorch's zip code write to an Output.
#pragma once

#include <caffe2/serialize/inline_container.h>

#include <exception>
#include <ostream>

#include "io/output.hpp"
#include "io/write/plain_numbers.hpp"

namespace libatg {

// Keeps a failure for later: LibTorch's writer also writes from its destructor, where one would
// end the process.
class OutputStream final : private std::streambuf, public std::ostream {
 public:
  explicit OutputStream(Output& output) : std::ostream(this), output_(output) {}

  void throw_if_failed() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::streamsize xsputn(const char* data, std::streamsize count) override {
    try {
      if (!failure_) output_.write(data, count);
    } catch (...) {
      failure_ = std::current_exception();
    }
    return count;
  }

  Output& output_;
  std::exception_ptr failure_;
};

// A zip file as PyTorch lays one out: a top folder, a version record and aligned data.
class TorchZipWriter {
 public:
  explicit TorchZipWriter(Output& output)
      : stream_(output), writer_([this](const void* data, size_t count) {
          stream_.write(static_cast<const char*>(data), static_cast<std::streamsize>(count));
          return count;
        }) {}

  void add(const std::string& record, const void* data, size_t count) {
    writer_.writeRecord(record, data, count);
    stream_.throw_if_failed();
  }

  void finish() {
    const PlainNumbers in_serialization_id;
    writer_.writeEndOfFile();
    stream_.throw_if_failed();
  }

 private:
  OutputStream stream_;
  caffe2::serialize::PyTorchStreamWriter writer_;
};

}  // namespace libatg
