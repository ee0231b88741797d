#include "io/load.hpp"

#include <c10/util/Exception.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "io/model_folder.hpp"
#include "io/parse/shard_index.hpp"
#include "io/saved_tensors.hpp"

namespace libatg {
namespace {

// Gathers the tensors of one file, or of a model's shards.
class Loader {
 public:
  explicit Loader(const LoadRequest& request) : request_(request) {
    if (!request.names) return;
    for (const std::string& name : *request.names) {
      if (!asked_.insert(name).second) refuse("names has ", in_quotes(name), " twice");
    }
  }

  void load(const InputFile& file) {
    if (file.format() != FileFormat::json) {
      add(file, [&](const std::string& name) { return is_asked(name); });
      return;
    }
    if (file.size() > kMaxIndexBytes) {
      reject("the file is JSON text, and over an index's limit of ", kMaxIndexBytes, " bytes");
    }
    ShardIndex index = parse_shard_index(file.read_text(0, file.size()));
    if (file.in_memory())
      reject("the index of a model in several files must be loaded by its path");
    add_shards(index, std::filesystem::path(file.path()).parent_path());
    annotations_.values = std::move(index.values);
    annotations_.too_many_values = false;
  }

  std::unique_ptr<TensorList> finish(const std::string& path) {
    std::vector<std::string> names = request_.names.value_or(std::move(order_));
    std::vector<at::Tensor> tensors;
    for (const std::string& name : names) {
      const auto found = tensors_.find(name);
      if (found == tensors_.end()) refuse_name(path, name);
      tensors.push_back(std::move(found->second));
    }
    if (const std::string warning = remarks_.warning(); !warning.empty()) {
      TORCH_WARN(path, ": ", warning);
    }
    return std::make_unique<TensorList>(std::move(tensors), std::move(names),
                                        std::make_shared<Annotations>(std::move(annotations_)));
  }

 private:
  bool is_asked(const std::string& name) const { return !request_.names || asked_.contains(name); }

  void add(const InputFile& file, const Wanted& wanted) {
    OpenFile opened = open_checkpoint(file, wanted, request_.mapped || request_.names);
    std::vector<NamedTensor> chosen = std::move(opened.manifest.names);
    std::erase_if(chosen, [&](const NamedTensor& each) { return !wanted(each.name); });
    Storages storages(file, opened, request_.device, request_.mapped);
    if (request_.names) storages.restrict_to(chosen);
    std::vector<at::Tensor> made = make_saved_tensors(chosen, storages);
    for (size_t i = 0; i < chosen.size(); ++i) {
      tensors_.emplace(chosen[i].name, std::move(made[i]));
      order_.push_back(std::move(chosen[i].name));
    }
    Annotations& found = opened.manifest.annotations;
    annotations_.metadata.merge(found.metadata);
    annotations_.values = std::move(found.values);
    annotations_.too_many_values = found.too_many_values;
    remarks_.merge(std::move(opened.manifest.remarks));
  }

  // With no names at all, the first gives the metadata. A name that is not listed may be anywhere.
  std::vector<bool> shards_needed(const ShardIndex& index) const {
    std::vector<bool> needed(index.shards.size(), !request_.names);
    if (asked_.empty() && !needed.empty()) needed[0] = true;
    for (const std::string_view name : asked_) {
      const auto listed = index.shard_of.find(std::string(name));
      if (listed == index.shard_of.end()) return std::vector<bool>(needed.size(), true);
      needed[listed->second] = true;
    }
    return needed;
  }

  void add_shards(const ShardIndex& index, const std::filesystem::path& folder) {
    const std::vector<bool> needed = shards_needed(index);
    for (size_t shard = 0; shard < index.shards.size(); ++shard) {
      if (!needed[shard]) continue;
      const auto wanted = [&](const std::string& name) {
        const auto listed = index.shard_of.find(name);
        return is_asked(name) && (listed != index.shard_of.end() ? listed->second == shard
                                                                 : !tensors_.contains(name));
      };
      with_input_file((folder / index.shards[shard]).native(),
                      [&](const InputFile& file) { add(file, wanted); });
    }
    for (const std::string& name : index.names) {
      if (!is_asked(name) || tensors_.contains(name)) continue;
      reject("the index puts ", in_quotes(name), " in ",
             in_quotes(index.shards[index.shard_of.at(name)]), ", which has no such tensor");
    }
    // The index's order, and then what it does not list.
    std::erase_if(order_, [&](const std::string& name) { return index.shard_of.contains(name); });
    order_.insert(order_.begin(), index.names.begin(), index.names.end());
  }

  [[noreturn]] void refuse_name(const std::string& path, const std::string& name) const {
    if (const auto other = remarks_.left_out.find(name); other != remarks_.left_out.end()) {
      reject(in_quotes(name), " is ", other->second, ", which no tensor can hold");
    }
    refuse(path, " has no tensor named ", in_quotes(name));
  }

  const LoadRequest& request_;
  std::unordered_set<std::string_view> asked_;
  std::unordered_map<std::string, at::Tensor> tensors_;
  std::vector<std::string> order_;
  Annotations annotations_;
  Remarks remarks_;
};

}  // namespace

std::unique_ptr<TensorList> load_checkpoint(const InputFile& file, const LoadRequest& request) {
  return with_input_file(file, [&](const InputFile& opened) {
    Loader loader(request);
    loader.load(opened);
    return loader.finish(opened.path());
  });
}

std::unique_ptr<TensorList> load_checkpoint(const std::string& path, const LoadRequest& request) {
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(path, ignored);
  return load_checkpoint(InputFile(is_folder ? model_in_folder(path).native() : path), request);
}

}  // namespace libatg
