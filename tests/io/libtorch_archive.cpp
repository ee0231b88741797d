// Usage: libtorch_archive FILE COPY
// Reads the tensor "fc|weight" of FILE and writes it to COPY, through the classes that tch and
// torch::save use: once under tch's kind of name, and once inside a submodule.
#include <torch/serialize/input-archive.h>
#include <torch/serialize/output-archive.h>

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  torch::serialize::InputArchive input;
  input.load_from(std::string(argv[1]));
  at::Tensor weight;
  input.read("fc|weight", weight);

  torch::serialize::OutputArchive output;
  output.write("fc|weight", weight);
  torch::serialize::OutputArchive layer(output.compilation_unit());
  layer.write("mean", weight.t(), /*is_buffer=*/true);
  output.write("0", layer);
  output.write("epoch", c10::IValue(3));
  output.save_to(std::string(argv[2]));
}
