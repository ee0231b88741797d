// A zip file of uncompressed .npy members, as numpy.savez writes. It always has Zip64's fields, so
// that a file of any size takes the same path. The metadata is the archive's comment.
#include <zlib.h>

#include "boundary/enums.hpp"
#include "io/parse/metadata_json.hpp"
#include "io/parse/numpy_array.hpp"
#include "io/parse/numpy_files.hpp"
#include "io/write/writers.hpp"
#include "tensor/host_data.hpp"

namespace libatg {
namespace {

constexpr uint16_t kZip64Version = 45;
constexpr uint16_t kUtf8Flag = 1 << 11;
// 1 January 1980, so that the same tensors give the same file.
constexpr uint16_t kDate = 1 << 5 | 1;
// The data is aligned, so that it can be mapped, by an extra field of the number that zipalign
// uses.
constexpr size_t kDataAlignment = 64;
constexpr uint16_t kPaddingExtra = 0xd935;

class ZipWriter {
 public:
  explicit ZipWriter(Output& output) : output_(output) {}

  void add(const std::string& name, std::string_view header, std::string_view data) {
    const uint64_t bytes = header.size() + data.size();
    const uLong checksum = with_bytes(with_bytes(0, header), data);
    std::string extra = large_numbers({bytes, bytes});
    const size_t padding =
        -(offset_ + zip::kLocalBytes + name.size() + extra.size() + 6) % kDataAlignment;
    append_numbers<uint16_t>(extra, {kPaddingExtra, 2 + padding, kDataAlignment});
    extra.append(padding, '\0');
    std::string local;
    append_numbers<uint32_t>(local, {zip::kLocalSignature});
    local += common_fields(checksum, name, extra) + name + extra + std::string(header);

    extra = large_numbers({bytes, bytes, offset_});
    append_numbers<uint32_t>(directory_, {zip::kCentralSignature});
    append_numbers<uint16_t>(directory_, {kZip64Version});
    directory_ += common_fields(checksum, name, extra);
    append_numbers<uint16_t>(directory_, {0, 0, 0});  // No comment, the first disk, no attributes.
    append_numbers<uint32_t>(directory_, {0, zip::kSeeExtra});
    directory_ += name + extra;

    output_.write_text(local);
    output_.write_text(data);
    offset_ += local.size() + data.size();
    ++count_;
  }

  void finish(const std::string& comment) {
    std::string end;
    // NumPy knows an empty archive only by the plain record at its start.
    if (count_ > 0) {
      append_numbers<uint32_t>(end, {zip::kEnd64Signature});
      append_numbers<uint64_t>(end, {zip::kEnd64Bytes - 12});
      append_numbers<uint16_t>(end, {kZip64Version, kZip64Version});
      append_numbers<uint64_t>(end, {0, count_, count_, directory_.size(), offset_});
      append_numbers<uint32_t>(end, {zip::kLocatorSignature, 0});
      append_numbers<uint64_t>(end, {offset_ + directory_.size()});
      append_numbers<uint32_t>(end, {1});
    }
    const uint64_t count = std::min<uint64_t>(count_, UINT16_MAX);
    append_numbers<uint32_t>(end, {zip::kEndSignature, 0});
    append_numbers<uint16_t>(end, {count, count});
    append_numbers<uint32_t>(end, {std::min<uint64_t>(directory_.size(), zip::kSeeExtra),
                                   std::min<uint64_t>(offset_, zip::kSeeExtra)});
    append_numbers<uint16_t>(end, {comment.size()});
    output_.write_text(directory_);
    output_.write_text(end + comment);
  }

 private:
  // zlib takes a null pointer as a request for the first checksum.
  static uLong with_bytes(uLong checksum, std::string_view bytes) {
    if (bytes.empty()) return checksum;
    return crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  }

  static std::string large_numbers(std::initializer_list<uint64_t> numbers) {
    std::string extra;
    append_numbers<uint16_t>(extra, {zip::kZip64Extra, numbers.size() * sizeof(uint64_t)});
    append_numbers<uint64_t>(extra, numbers);
    return extra;
  }

  static std::string common_fields(uLong checksum, const std::string& name,
                                   const std::string& extra) {
    std::string fields;
    append_numbers<uint16_t>(fields, {kZip64Version, kUtf8Flag, zip::kStored, 0, kDate});
    append_numbers<uint32_t>(fields, {checksum, zip::kSeeExtra, zip::kSeeExtra});
    append_numbers<uint16_t>(fields, {name.size(), extra.size()});
    return fields;
  }

  Output& output_;
  std::string directory_;
  uint64_t offset_ = 0;
  uint64_t count_ = 0;
};

}  // namespace

void write_npz(const ToSave& contents, Output& output) {
  const std::string comment = contents.metadata.empty() ? "" : format_metadata(contents.metadata);
  if (comment.size() > zip::kMaxTextBytes) {
    refuse("the metadata is over the limit of ", zip::kMaxTextBytes, " bytes in an .npz file");
  }
  constexpr size_t kRecordsBytes = 256;
  std::vector<std::string> headers;
  uint64_t bytes = kRecordsBytes + comment.size();
  for (size_t i = 0; i < contents.tensors.size(); ++i) {
    const at::Tensor& tensor = contents.tensors[i];
    const std::string& name = contents.names[i];
    const std::optional<NumpyDtype> dtype = numpy_dtype_named(dtype_name(tensor.scalar_type()));
    if (!dtype) refuse_dtype(tensor, name, "NumPy");
    if (name.size() + kNpySuffix.size() > zip::kMaxTextBytes) {
      refuse("the name ", in_quotes(name), " is too long for a zip file");
    }
    headers.push_back(format_npy_header(*dtype, tensor.sizes().vec()));
    bytes += kRecordsBytes + 2 * name.size() + headers.back().size() + value_bytes(tensor);
  }
  output.expect(bytes);
  ZipWriter zip(output);
  for (size_t i = 0; i < contents.tensors.size(); ++i) {
    const at::Tensor values = host_values(contents.tensors[i]).contiguous();
    zip.add(contents.names[i] + std::string(kNpySuffix), headers[i],
            {static_cast<const char*>(values.const_data_ptr()), values.nbytes()});
  }
  zip.finish(comment);
}

}  // namespace libatg
