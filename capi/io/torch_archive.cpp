#include "io/torch_archive.hpp"

#include <caffe2/serialize/inline_container.h>

namespace libatg {
namespace {

const char* describe(ArchiveContent content) {
  if (content == ArchiveContent::checkpoint) return "a checkpoint, for atg_checkpoint_load";
  if (content == ArchiveContent::torchscript) {
    return "a TorchScript module, for atg_module_load_torchscript, which runs its code";
  }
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

}  // namespace

TorchArchive::TorchArchive(const InputFile& file, ArchiveContent expected) {
  ArchiveContent found = ArchiveContent::checkpoint;
  if (file.format() == FileFormat::zip) {
    reader_ = reading_zip(
        [&] { return std::make_unique<caffe2::serialize::PyTorchStreamReader>(file.path()); });
    found = content();
  }
  if (found != expected) reject("the file is ", describe(found));
}

TorchArchive::~TorchArchive() = default;

ArchiveContent TorchArchive::content() const {
  if (has("constants.pkl")) return ArchiveContent::torchscript;
  if (has("data.pkl")) return ArchiveContent::checkpoint;
  if (!compiled_models().empty()) return ArchiveContent::aot_inductor;
  if (has("archive_format")) {
    reject("the file is an exported program; compile it with aoti_compile_and_package");
  }
  reject("the zip file has no data.pkl");
}

std::set<std::string> TorchArchive::compiled_models() const {
  constexpr std::string_view kFolder = "data/aotinductor/";
  std::set<std::string> names;
  for (const std::string& record : reading_zip([&] { return reader_->getAllRecords(); })) {
    if (!record.starts_with(kFolder)) continue;
    const std::string inside = record.substr(kFolder.size());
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
