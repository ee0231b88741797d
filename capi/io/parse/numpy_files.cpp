#include "io/parse/numpy_files.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "io/parse/byte_reader.hpp"
#include "io/parse/file_format.hpp"
#include "io/parse/metadata_json.hpp"
#include "io/parse/numpy_array.hpp"
#include "io/parse/python_text.hpp"

namespace libatg {
namespace {

// Adds the array whose data is the next `available` bytes. False if no tensor can hold it.
bool add_npy(Manifest& manifest, const std::string& name, const NpyHeader& header,
             std::optional<uint64_t> position, uint64_t available) {
  const std::optional<NumpyDtype> dtype = numpy_dtype(header.description);
  if (!dtype) {
    manifest.remarks.left_out[name] = describe_array(header.description);
    return false;
  }
  SavedStorage storage = dtype->storage(header.shape);
  if (std::cmp_greater(storage.bytes, available)) {
    reject("the array is truncated: it needs ", storage.bytes, " bytes, and has ", available);
  }
  storage.position = position;
  const std::vector<size_t> order = fortran_order(header.fortran ? header.shape.size() : 0);
  manifest.names.push_back({name, manifest.add_array(std::move(storage), header.shape, order)});
  return true;
}

// macOS adds a file of attributes for each one that it zips.
bool is_array(const zip::Entry& entry) {
  return entry.name.ends_with(kNpySuffix) && !entry.name.starts_with("__MACOSX/");
}

bool starts_with_array(const ByteSource& file) {
  if (!file.holds(0, zip::kLocalBytes)) return false;
  const auto length = number_at<uint16_t>(file.read_text(0, zip::kLocalBytes), 26);
  return file.holds(zip::kLocalBytes, length) &&
         file.read_text(zip::kLocalBytes, length).ends_with(kNpySuffix);
}

bool is_numpys(const std::vector<zip::Entry>& entries) {
  const auto is_pytorchs = [](const zip::Entry& entry) {
    return entry.name.ends_with("/data.pkl");
  };
  return entries.empty() || (std::any_of(entries.begin(), entries.end(), is_array) &&
                             std::none_of(entries.begin(), entries.end(), is_pytorchs));
}

std::string name_of(const zip::Entry& entry) {
  const size_t suffix = is_array(entry) ? kNpySuffix.size() : 0;
  return fit_name(std::string_view(entry.name).substr(0, entry.name.size() - suffix));
}

template <class Step>
void in_member(const zip::Entry& entry, const Step& step) {
  try {
    step();
  } catch (const BadFile& cause) {
    reject("member ", in_quotes(entry.name), ": ", cause.what());
  }
}

}  // namespace

Manifest parse_npy(const ByteSource& file) {
  ByteReader reader(file);
  reader.skip(kNpySignature.size());
  const NpyHeader header =
      parse_npy_header([&](size_t count) { return as_text(reader.take(count)); });
  Manifest manifest;
  const uint64_t available = file.size() - header.bytes;
  if (!add_npy(manifest, "", header, header.bytes, available)) {
    reject("the file is ", describe_array(header.description), ", which no tensor can hold");
  }
  if (const uint64_t rest = available - manifest.storages[0].bytes; rest > 0) {
    manifest.remarks.left_out["the file's end"] = as_text(rest) + " bytes after the array";
  }
  return manifest;
}

std::optional<NpzFile> NpzFile::open(const ByteSource& file) {
  try {
    zip::Directory directory = zip::read_directory(file);
    if (is_numpys(directory.entries)) return NpzFile(file, std::move(directory));
  } catch (const BadFile&) {
    // LibTorch's reader has the last word on its own files.
    if (starts_with_array(file)) throw;
  }
  return std::nullopt;
}

Manifest NpzFile::parse(const Wanted& wanted) {
  const std::vector<zip::Entry>& entries = directory_.entries;
  if (entries.size() > kMaxTensors) {
    reject("the file is over the limit of ", kMaxTensors, " tensors");
  }
  // Appending to a zip file replaces a member by adding another of its name.
  std::unordered_map<std::string, size_t> latest;
  for (size_t i = 0; i < entries.size(); ++i) latest[name_of(entries[i])] = i;

  Manifest manifest;
  manifest.annotations.metadata = parse_metadata(directory_.comment);
  bool all_wanted = true;
  for (size_t i = 0; i < entries.size(); ++i) {
    const std::string name = name_of(entries[i]);
    if (latest[name] != i || entries[i].name.ends_with('/')) continue;
    if (wanted(name)) {
      in_member(entries[i], [&] { parse_member(i, name, manifest); });
    } else {
      all_wanted = false;
    }
  }
  if (all_wanted && manifest.names.empty() && !manifest.remarks.left_out.empty()) {
    const auto& [name, what] = *manifest.remarks.left_out.begin();
    reject(in_quotes(name), " is ", what, ", which no tensor can hold");
  }
  return manifest;
}

void NpzFile::parse_member(size_t entry, const std::string& name, Manifest& manifest) {
  zip::MemberReader member(*file_, directory_.entries[entry]);
  if (member.take(std::min<uint64_t>(kNpySignature.size(), member.bytes_left())) != kNpySignature) {
    if (is_array(directory_.entries[entry])) reject("it is not a NumPy array");
    manifest.remarks.left_out[name] = "a file that is not a NumPy array";
    return;
  }
  const NpyHeader header = parse_npy_header([&](size_t count) { return member.take(count); });
  if (!add_npy(manifest, name, header, member.position(), member.bytes_left())) return;
  const int64_t bytes = manifest.storages.back().bytes;
  if (std::cmp_less(bytes, member.bytes_left())) reject("it has bytes after its array");
  arrays_.push_back({entry, header.bytes, bytes});
}

void NpzFile::read(size_t storage, void* into) const {
  const Array& array = arrays_[storage];
  const zip::Entry& entry = directory_.entries[array.entry];
  in_member(entry, [&] {
    zip::MemberReader member(*file_, entry);
    member.take(array.header_bytes);
    member.read(into, array.data_bytes);
  });
}

}  // namespace libatg
