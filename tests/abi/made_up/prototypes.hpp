// The C functions that operators.tsv must give. The compiler holds the generated ones to these.
#pragma once

#include <atg/types.h>

ATG_API atg_error atg_probe_same(atg_tensor* result, atg_tensor self, int64_t n, double x);
ATG_API atg_error atg_probe_symbolic(int64_t n, const int64_t* m /* or None */,
                                     const int64_t* sizes, size_t sizes_len,
                                     const int64_t* more /* or None */, size_t more_len);
ATG_API atg_error atg_probe_concrete(int64_t n, const int64_t* sizes, size_t sizes_len,
                                     const int64_t* more /* or None */, size_t more_len);
ATG_API atg_error atg_probe_symbolic_result(int64_t* result);
ATG_API atg_error atg_probe_list_size(const int64_t* sizes, size_t sizes_len);
ATG_API atg_error atg_probe_marked(atg_tensor* result, atg_tensor self);
ATG_API atg_error atg_probe_unmarked(atg_tensor* result, atg_tensor self);
ATG_API atg_error atg_probe_defaults(const atg_scalar* alpha /* or default */,
                                     const int64_t* dims /* or default */, size_t dims_len,
                                     const char* mode /* or default */,
                                     atg_dtype dtype /* or default */,
                                     const int64_t* n /* or None */);
ATG_API atg_error atg_probe_reordered(int64_t a, int64_t b);
ATG_API atg_error atg_probe_renamed(int64_t a, int64_t b);
ATG_API atg_error atg_probe_optional(atg_tensor t, int64_t n, const int64_t* dims, size_t dims_len,
                                     const atg_scalar* s, const char* mode, atg_dtype dtype);
ATG_API atg_error atg_probe_required(atg_tensor t /* or None */, const int64_t* n /* or None */,
                                     const int64_t* dims /* or None */, size_t dims_len,
                                     const atg_scalar* s /* or None */,
                                     const char* mode /* or None */, atg_dtype dtype /* or None */);
ATG_API atg_error atg_probe_extra(int64_t n);
ATG_API atg_error atg_probe_lacking(int64_t n, atg_tensor t /* or None */,
                                    const int64_t* dims /* or default */, size_t dims_len,
                                    const int64_t* none /* or default */, size_t none_len,
                                    const atg_scalar* s /* or default */,
                                    const char* mode /* or default */,
                                    atg_dtype dtype /* or default */, bool flag,
                                    const double* x /* or None */);
ATG_API atg_error atg_probe_gone(atg_tensor* result, atg_tensor self);
ATG_API atg_error atg_probe_retyped(int64_t n);
ATG_API atg_error atg_probe_new_result(atg_tensor* result);
ATG_API atg_error atg_probe_needs_more(int64_t n);
ATG_API atg_error atg_probe_needs_less(int64_t n, atg_tensor t);
ATG_API atg_error atg_probe_mask_size(const bool* mask, size_t mask_len);
ATG_API atg_error atg_probe_now_written(atg_tensor t /* or None */);
ATG_API atg_error atg_probe_symbolic_pair(int64_t* result_0, int64_t* result_1);
ATG_API atg_error atg_probe_device_default(int64_t n);
ATG_API atg_error atg_probe_adapted(int64_t* result, atg_tensor self);
