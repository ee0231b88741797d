// Usage: run_module torchscript|aot_inductor MODEL INPUTS OUTPUTS
// Runs a model with no Python in the process. It passes the checkpoint INPUTS' tensors to forward,
// and saves those of the result in order.
#include <atg/atg.hpp>
#include <cstdio>

namespace {

void collect(const atg::Value& value, std::vector<atg::Tensor>& tensors) {
  const atg::ValueKind kind = value.kind();
  if (kind == atg::ValueKind::Tensor) tensors.push_back(value.to_tensor());
  if (kind == atg::ValueKind::List || kind == atg::ValueKind::Tuple ||
      kind == atg::ValueKind::Dict) {
    for (size_t i = 0; i < value.size(); ++i) collect(value.item(i), tensors);
  }
}

atg::Module load_torchscript(const std::string& path) {
  atg::Module model = atg::Module::load_torchscript(path);
  model.set_training(false);
  std::printf("%zu parameters, %zu buffers, training %d\n", model.parameters().size(),
              model.buffers().size(), int(model.attribute("training").to_bool()));
  return model;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv, argv + argc);
  const atg::Module model = words.at(1) == "torchscript"
                                ? load_torchscript(words.at(2))
                                : atg::Module::load_aot_inductor(words.at(2));
  for (const std::string& name : model.methods()) std::puts(name.c_str());

  std::vector<std::pair<std::string, atg::Value>> named;
  std::vector<atg::Value> positional;
  const atg::TensorList inputs = atg::checkpoint_load(words.at(3));
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs.name(i) == std::to_string(i)) {
      positional.emplace_back(inputs.at(i));
    } else {
      named.emplace_back(inputs.name(i), inputs.at(i));
    }
  }
  std::vector<atg::Tensor> outputs;
  collect(model.method("forward").call(positional, named), outputs);
  atg::checkpoint_save(atg::TensorList(outputs, {}), words.at(4));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
