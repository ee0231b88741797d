// Chooses among the builds of a vectorised kernel. Each file of kernels/vectorised is compiled once
// for each width, and defines that width's specialisation of a template that a header declares:
//
//   template <Width> void scale(float* values, int64_t count);          // kernels/scale.hpp
//   template <> void scale<kWidth>(float* values, int64_t count) {...}  // vectorised/scale.cpp
//   ATG_AT_WIDTH(scale)(values, count);                                 // a caller
#pragma once

namespace libatg::kernels {

// The baseline is what every processor of the architecture has: SSE2, or NEON.
enum class Width { baseline, avx2, avx512 };

// The floats in a vector.
constexpr int lanes_at(Width width) { return 4 << static_cast<int>(width); }

// The width of LibTorch's own kernels. ATEN_CPU_CAPABILITY (default, avx2 or avx512) lowers it for
// a process, which is how tests reach the narrower ones.
Width chosen_width();

}  // namespace libatg::kernels

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a template.
#ifdef __x86_64__
#define ATG_AT_WIDTH(kernel)                                             \
  (::libatg::kernels::chosen_width() == ::libatg::kernels::Width::avx512 \
       ? kernel<::libatg::kernels::Width::avx512>                        \
   : ::libatg::kernels::chosen_width() == ::libatg::kernels::Width::avx2 \
       ? kernel<::libatg::kernels::Width::avx2>                          \
       : kernel<::libatg::kernels::Width::baseline>)
#else
#define ATG_AT_WIDTH(kernel) kernel<::libatg::kernels::Width::baseline>
#endif
// NOLINTEND(bugprone-macro-parentheses)
