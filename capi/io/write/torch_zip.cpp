// The zip files of torch.save and of torch::save, through LibTorch's writer.
#include <ATen/ops/empty.h>

#include <algorithm>

#include "io/parse/metadata_json.hpp"
#include "io/parse/pickle_value.hpp"
#include "io/torch_archive.hpp"
#include "io/write/tensor_pickler.hpp"
#include "io/write/writers.hpp"
#include "io/write/zip_writer.hpp"

namespace libatg {
namespace {

using TextRecords = std::vector<std::pair<std::string, std::string>>;

at::Tensor on_cpu(const c10::Storage& storage) {
  return at::empty({0}, at::TensorOptions(c10::kByte).device(storage.device())).set_(storage).cpu();
}

void write_archive(const TensorPickler& pickler, const Metadata& metadata, TextRecords texts,
                   Output& output) {
  constexpr size_t kRecordBytes = 320;
  if (pickler.pickle().size() > pickle::kMaxBytes) {
    refuse("the names and shapes are over the pickle's limit of ", pickle::kMaxBytes, " bytes");
  }
  texts.insert(texts.begin(), {{"data.pkl", pickler.pickle()}, {"byteorder", "little"}});
  if (!metadata.empty() &&
      texts.emplace_back(kMetadataRecord, format_metadata(metadata)).second.size() >
          kMaxMetadataBytes) {
    refuse("the metadata is over the limit of ", kMaxMetadataBytes, " bytes");
  }
  uint64_t bytes = 4 * kRecordBytes;
  for (const auto& [name, text] : texts) bytes += kRecordBytes + text.size();
  for (const TensorPickler::Record& record : pickler.records())
    bytes += kRecordBytes + record.bytes;
  output.expect(bytes);

  TorchZipWriter zip(output);
  for (const auto& [name, text] : texts) zip.add(name, text.data(), text.size());
  for (size_t i = 0; i < pickler.records().size(); ++i) {
    const TensorPickler::Record& record = pickler.records()[i];
    zip.add("data/" + std::to_string(i), on_cpu(record.storage).const_data_ptr(), record.bytes);
  }
  zip.finish();
}

// tch keeps every tensor in one module, with a bar for each dot of its name.
std::string tch_name(std::string name) {
  if (name.find('|') != name.npos) {
    refuse("the name ", in_quotes(name), " has a bar, which an .ot file would turn into a dot");
  }
  std::ranges::replace(name, '.', '|');
  return name;
}

// c10::printQuotedString garbles the bytes beyond ASCII.
std::string script_literal(std::string_view text) {
  std::string literal = "\"";
  for (const unsigned char byte : text) {
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') {
      literal += static_cast<char>(byte);
    } else {
      literal += '\\';
      for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
  return literal + '"';
}

std::string module_source(const std::vector<std::string>& names) {
  std::string parameters;
  std::string types;
  for (const std::string& name : names) {
    parameters += script_literal(name) + ", ";
    types += "  __annotations__[" + script_literal(name) + "] = Tensor\n";
  }
  return "class Module(Module):\n  __parameters__ = [" + parameters +
         "]\n  __buffers__ = []\n  __annotations__ = []\n" + types;
}

}  // namespace

void write_pt(const ToSave& contents, Output& output) {
  const TensorPickler pickler(contents.tensors, contents.names, TensorPickler::Reader::python);
  write_archive(pickler, contents.metadata, {}, output);
}

void write_ot(const ToSave& contents, Output& output) {
  constexpr const char* kEmptyTuple = "\x80\x02).";
  std::vector<std::string> names;
  std::ranges::transform(contents.names, std::back_inserter(names), tch_name);
  const TensorPickler pickler(contents.tensors, names, TensorPickler::Reader::libtorch);
  write_archive(pickler, contents.metadata,
                {{"code/__torch__.py", module_source(names)}, {"constants.pkl", kEmptyTuple}},
                output);
}

}  // namespace libatg
