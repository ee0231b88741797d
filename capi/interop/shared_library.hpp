#pragma once

namespace libatg {

// Code that PyTorch's tools compile links to libtorch.so, often with no path, since Python has it
// loaded. This loads it from beside the libtorch_cpu.so in use.
void load_umbrella_library();

}  // namespace libatg
