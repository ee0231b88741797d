#include "io/model_folder.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>
#include <vector>

#include "boundary/errors.hpp"

namespace libatg {
namespace {

// In order of preference. The first four are the names and the order of Transformers.
constexpr const char* kModelPatterns[] = {
    "model.safetensors", "model.safetensors.index.json", "pytorch_model.bin",
    "pytorch_model.bin.index.json",
    // Diffusers keeps variants such as diffusion_pytorch_model.fp16.safetensors beside these.
    "diffusion_pytorch_model.safetensors.index.json", "diffusion_pytorch_model.safetensors",
    "*.safetensors.index*.json", "*.safetensors", "*.index*.json",
    "*model*.bin *.pt *.pth *.ckpt *.npz *.ot"};

// Not hidden files, such as the "._model.safetensors" that macOS leaves.
bool matches(const char* patterns, const std::string& name) {
  std::istringstream words(patterns);
  for (std::string pattern; words >> pattern;) {
    if (fnmatch(pattern.c_str(), name.c_str(), FNM_PERIOD) == 0) return true;
  }
  return false;
}

bool is_one_of_several_shards(const std::string& name) {
  constexpr std::string_view kOf = "-of-";
  return matches("*[0-9]-of-[0-9]*.*", name) &&
         std::strtoull(&name[name.rfind(kOf) + kOf.size()], nullptr, 10) > 1;
}

std::set<std::string> names_in(const std::filesystem::path& folder) {
  try {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      names.insert(entry.path().filename());
    }
    return names;
  } catch (const std::filesystem::filesystem_error& error) {
    fail(ATG_ERR_IO, folder.native(), ": ", error.code().message());
  }
}

}  // namespace

std::filesystem::path model_in_folder(const std::filesystem::path& folder) {
  const std::set<std::string> names = names_in(folder);
  const std::string opening = folder.native() + ": is a directory with ";
  for (const char* pattern : kModelPatterns) {
    std::vector<std::string> found;
    std::ranges::copy_if(names, std::back_inserter(found),
                         [&](const std::string& name) { return matches(pattern, name); });
    if (found.empty()) continue;
    if (is_one_of_several_shards(found[0])) {
      fail(ATG_ERR_IO, opening, "the shard \"", found[0], "\" but not its index.json");
    }
    if (found.size() == 1) return folder / found[0];
    fail(ATG_ERR_IO, opening, "several models, such as \"", found[0], "\" and \"", found[1],
         "\"; give the path of one");
  }
  fail(ATG_ERR_IO, opening, "no model in it, such as model.safetensors or an index.json");
}

}  // namespace libatg
