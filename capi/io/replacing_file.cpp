#include "io/replacing_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <random>

#include "boundary/text.hpp"
#include "io/input_file.hpp"

namespace libatg {
namespace {

namespace fs = std::filesystem;

// The permissions of the file to replace, or those that a new one asks for.
mode_t permissions_for(const fs::path& target, const std::string& path) {
  struct stat status{};
  if (stat(target.c_str(), &status) != 0) return DEFFILEMODE;
  check_regular(status.st_mode, path);
  // A rename would ignore a file's write protection.
  if (faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) != 0) fail_with_errno(path);
  return status.st_mode & ACCESSPERMS;
}

// weakly_canonical alone would stop at a link to a file that does not exist yet.
fs::path follow_links(fs::path path, std::error_code& error) {
  constexpr int kMaxLinks = 40;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return fs::weakly_canonical(path, error);
}

std::string draft_name() {
  std::random_device random;
  return to_text(".atg-", random(), "-", random(), ".part");
}

// Makes a rename outlast a power cut. The file is whole either way, so a failure is not an error.
void sync_folder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC | O_DIRECTORY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

ReplacingFile::ReplacingFile(std::string path) : path_(std::move(path)) {
  if (path_.empty()) refuse("path is empty");
  std::error_code error;
  target_ = follow_links(fs::path(".") / path_, error);
  if (error) fail(ATG_ERR_IO, path_, ": ", error.message());
  draft_ = target_.parent_path() / draft_name();
  descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                     permissions_for(target_, path_));
  if (descriptor_ < 0) fail_with_errno(path_);
}

ReplacingFile::~ReplacingFile() {
  close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void ReplacingFile::write(const void* data, size_t count) {
  for (size_t done = 0; done < count;) {
    const ssize_t written =
        ::write(descriptor_, static_cast<const char*>(data) + done, count - done);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) fail_with_errno(path_);
    done += written;
  }
}

void ReplacingFile::commit() {
  // The umask took bits from the draft that the old file may have.
  if (struct stat old{}; stat(target_.c_str(), &old) == 0) {
    fchmod(descriptor_, old.st_mode & ACCESSPERMS);
  }
  if (fsync(descriptor_) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) {
    fail_with_errno(path_);
  }
  draft_.clear();
  sync_folder(target_.parent_path());
}

}  // namespace libatg
