#include "io/parse/file_format.hpp"

#include <algorithm>

#include "io/parse/bad_file.hpp"

namespace libatg {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kWhitespace = " \t\r\n";

struct Signature {
  size_t offset;
  std::string_view bytes;
  std::string_view description;
};

constexpr Signature kForeignFormats[] = {
    {0, "\x1f\x8b", "compressed with gzip; unpack it first"},
    {0, "\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"},
    {0, "\xfd\x37zXZ", "compressed with xz; unpack it first"},
    {0, "BZh", "compressed with bzip2; unpack it first"},
    {257, "ustar", "a tar archive; unpack it or, if PyTorch 0.1 wrote it, save it again"},
    {0, "GGUF", "a GGUF file, which libatg does not read"},
    {0, "\x89HDF", "an HDF5 file, which libatg does not read"},
    {0, "\x80", "a pickle that torch.save did not write, or it is truncated"},
    {0, "\xff\xfe", "UTF-16 text; a shell's redirection may have converted it"},
    {0, "\xfe\xff", "UTF-16 text; a shell's redirection may have converted it"},
};

// These may follow a byte order mark and blank lines.
constexpr std::pair<std::string_view, std::string_view> kTextFormats[] = {
    {"version https://git-lfs", "a Git LFS pointer; fetch the real file with git lfs pull"},
    {"/annex/objects/", "a git-annex pointer; fetch the real file with git annex get"},
    {"<", "an HTML or XML page, as a failed download leaves"},
};

bool has_at(std::string_view start, size_t offset, std::string_view bytes) {
  return start.size() >= offset && start.substr(offset).starts_with(bytes);
}

// The format has no signature: only an 8-byte length, whose high bytes are 0, and then JSON.
bool is_safetensors(std::string_view start) {
  return start.size() > 8 && has_at(start, 6, "\0\0"sv) &&
         (start[8] == '{' || kWhitespace.find(start[8]) != std::string_view::npos);
}

// A pickle of PyTorch's magic number, which protocols 4 and 5 put in a frame.
bool is_legacy_torch_save(std::string_view start) {
  constexpr std::string_view kMagic = "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";
  return start.starts_with("\x80") && (has_at(start, 2, kMagic) || has_at(start, 11, kMagic));
}

std::string_view without_blanks(std::string_view start) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  return start.substr(std::min(start.find_first_not_of(kWhitespace), start.size()));
}

void reject_text(std::string_view start) {
  for (const auto& [prefix, description] : kTextFormats) {
    if (start.starts_with(prefix)) reject("the file is ", description);
  }
  const std::string_view line = start.substr(0, start.find_first_of("\r\n"));
  if (valid_text_bytes(line) == line.size()) reject("the file is text: ", in_quotes(line));
}

}  // namespace

FileFormat identify_format(std::string_view start) {
  if (start.empty()) reject("the file is empty");
  // First, because a header's length can spell another format's signature.
  if (is_safetensors(start)) return FileFormat::safetensors;
  if (start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06")) return FileFormat::zip;
  if (start.starts_with(kNpySignature)) return FileFormat::npy;
  if (is_legacy_torch_save(start)) return FileFormat::legacy_torch_save;
  if (start.size() <= 8) reject("the file is truncated: it has only ", start.size(), " bytes");
  for (const auto& [offset, bytes, description] : kForeignFormats) {
    if (has_at(start, offset, bytes)) reject("the file is ", description);
  }
  if (start.find_first_not_of('\0') == std::string_view::npos) {
    reject("the file starts with zeros, as an unfinished download does");
  }
  if (start.find('\0') == std::string_view::npos) {
    if (without_blanks(start).starts_with('{')) return FileFormat::json;
    reject_text(without_blanks(start));
  }
  reject("the file is neither safetensors nor one that PyTorch or NumPy saved");
}

}  // namespace libatg
