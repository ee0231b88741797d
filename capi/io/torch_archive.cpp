#include "io/torch_archive.hpp"

#include <caffe2/serialize/inline_container.h>

#include "io/parse/zip_format.hpp"

namespace libatg {
namespace {

const char* describe(ArchiveContent content) {
  if (content == ArchiveContent::checkpoint) return "a checkpoint, for atg_checkpoint_load";
  if (content == ArchiveContent::torchscript) {
    return "a TorchScript module, for atg_module_load_torchscript, which runs its code";
  }
  if (content == ArchiveContent::exported)
    return "an exported program, for atg_module_load_exported";
  return "an AOTInductor package, for atg_module_load_aot_inductor, which runs its code";
}

template <class Step>
auto reading_zip(const Step& step) {
  try {
    return step();
  } catch (const c10::Error& error) {
    reject("the zip file is truncated or damaged, or PyTorch did not write it: ",
           in_quotes(error.msg()));
  }
}

class FileAdapter final : public caffe2::serialize::ReadAdapterInterface {
 public:
  explicit FileAdapter(const InputFile& file) : file_(file) {}

  size_t size() const override { return file_.size(); }

  // The caller is C, so a failure is a short count.
  size_t read(uint64_t offset, void* into, size_t count, const char* /*what*/) const override {
    try {
      file_.read(offset, into, count);
      return count;
    } catch (const std::runtime_error&) {
      return 0;
    }
  }

 private:
  const InputFile& file_;
};

}  // namespace

std::shared_ptr<caffe2::serialize::ReadAdapterInterface> read_adapter(const InputFile& file) {
  return std::make_shared<FileAdapter>(file);
}

TorchArchive::TorchArchive(const InputFile& file, ArchiveContent expected) : file_(file) {
  const FileFormat format = file.format();
  if (format == FileFormat::json) reject("the file is JSON text, such as a server's error");
  ArchiveContent found = ArchiveContent::checkpoint;
  if (format == FileFormat::zip) {
    reader_ = reading_zip([&] {
      return std::make_unique<caffe2::serialize::PyTorchStreamReader>(read_adapter(file));
    });
    found = content();
  }
  if (found == ArchiveContent::torchscript && expected == ArchiveContent::checkpoint) return;
  // A package may hold a program beside the code that was compiled from it.
  if (expected == ArchiveContent::exported && reader_ && has("models/model.json")) return;
  if (found != expected) reject("the file is ", describe(found));
}

TorchArchive::~TorchArchive() = default;

ArchiveContent TorchArchive::content() const {
  if (has("constants.pkl")) return ArchiveContent::torchscript;
  if (has("data.pkl")) return ArchiveContent::checkpoint;
  if (!compiled_models().empty()) return ArchiveContent::aot_inductor;
  if (has("archive_format")) return ArchiveContent::exported;
  if (has("model.json")) reject("the file is TorchScript from before PyTorch 1.3; save it again");
  reject("the zip file has no data.pkl");
}

std::vector<std::string> TorchArchive::records_in(std::string_view folder) const {
  std::vector<std::string> names;
  for (const std::string& record : reading_zip([&] { return reader_->getAllRecords(); })) {
    // A zip tool lists the folders too.
    if (record.starts_with(folder) && !record.ends_with('/')) {
      names.push_back(record.substr(folder.size()));
    }
  }
  return names;
}

ExtraFiles TorchArchive::extra_files() const {
  ExtraFiles files;
  for (const std::string& name : records_in("extra/")) {
    files[name] = read_text("extra/" + name, file_.size() * zip::kMaxRatio);
  }
  return files;
}

std::set<std::string> TorchArchive::compiled_models() const {
  std::set<std::string> names;
  for (const std::string& inside : records_in("data/aotinductor/")) {
    names.insert(inside.substr(0, inside.find('/')));
  }
  return names;
}

bool TorchArchive::has(const std::string& record) const {
  return reading_zip([&] { return reader_->hasRecord(record); });
}

size_t TorchArchive::size(const std::string& record) const {
  if (!has(record)) reject("the zip file lacks its record ", in_quotes(record));
  return reading_zip([&] { return reader_->getRecordSize(record); });
}

std::optional<uint64_t> TorchArchive::position(const std::string& record) const {
  const uint64_t start = reading_zip([&] { return reader_->getRecordHeaderOffset(record); });
  const std::string header = file_.read_text(start, zip::kLocalBytes);
  if (number_at<uint32_t>(header) != zip::kLocalSignature ||
      number_at<uint16_t>(header, 8) != zip::kStored) {
    return std::nullopt;
  }
  const uint64_t data =
      start + zip::kLocalBytes + number_at<uint16_t>(header, 26) + number_at<uint16_t>(header, 28);
  file_.need(data, size(record));
  return data;
}

void TorchArchive::read(const std::string& record, void* into, size_t count) const {
  reading_zip([&] { reader_->getRecord(record, into, count); });
}

std::string TorchArchive::read_text(const std::string& record, size_t max_bytes) const {
  const size_t count = size(record);
  if (count > max_bytes) reject(record, " is over the limit of ", max_bytes, " bytes");
  std::string text(count, '\0');
  read(record, text.data(), count);
  return text;
}

}  // namespace libatg
