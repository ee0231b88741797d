#include "kernels/width.hpp"

// The linker sends the calls of chosen_width here.
libatg::kernels::Width widest() asm("__wrap__ZN6libatg7kernels12chosen_widthEv");
libatg::kernels::Width widest() { return libatg::kernels::Width::avx512; }
