#include "io/input_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "boundary/arguments.hpp"

namespace libatg {

void fail_with_errno(const std::string& path) {
  fail(ATG_ERR_IO, path, ": ", std::generic_category().message(errno));
}

void check_regular(mode_t mode, const std::string& path) {
  if (S_ISDIR(mode)) fail(ATG_ERR_IO, path, ": is a directory");
  if (!S_ISREG(mode)) fail(ATG_ERR_IO, path, ": not a regular file");
}

// O_NONBLOCK keeps a named pipe from hanging the open; regular files ignore it.
InputFile::InputFile(std::string_view path)
    : path_(path), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  if (descriptor_ < 0) fail_with_errno(path_);
  struct stat status{};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) close(descriptor_);
  check_regular(status.st_mode, path_);
  size_ = status.st_size;
}

InputFile::InputFile(const void* data, size_t nbytes) : path_("data"), size_(nbytes) {
  arg::check_list(data, nbytes, "data");
  memory_.emplace(std::string_view(static_cast<const char*>(data), nbytes));
}

InputFile::~InputFile() {
  if (!memory_) close(descriptor_);
}

FileFormat InputFile::format() const {
  return identify_format(read_text(0, std::min<uint64_t>(size_, kSignatureBytes)));
}

void InputFile::read(uint64_t offset, void* into, size_t count) const {
  if (memory_) return memory_->read(offset, into, count);
  for (size_t done = 0; done < count;) {
    const ssize_t got = pread(descriptor_, static_cast<char*>(into) + done, count - done,
                              static_cast<off_t>(offset + done));
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) fail_with_errno(path_);
    if (got == 0) reject("the file is truncated at byte ", offset + done);
    done += got;
  }
}

std::shared_ptr<char> InputFile::map() const {
  // Only the pages that are written to need memory, so none is set aside.
  void* start =
      mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, descriptor_, 0);
  if (start == MAP_FAILED) fail_with_errno(path_);
  return {static_cast<char*>(start), [size = size_](char* bytes) { munmap(bytes, size); }};
}

}  // namespace libatg
