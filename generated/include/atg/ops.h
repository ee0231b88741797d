/* Written by tools/generator. Do not edit.
 *
 * ATen's operators. Each takes its results, and then every argument of the schema above it.
 * "or default" marks an argument for which NULL (ATG_DEFAULT for a constant) gives the schema's
 * default, and "or None" one for which it gives None. A list is absent if it is NULL with length 0;
 * any other pointer with length 0 is the empty list. One element for an int[N] is repeated N times.
 */
#ifndef ATG_OPS_H
#define ATG_OPS_H

#include <atg/types.h>

/** aten::set_data(Tensor(a!) self, Tensor new_data) -> () */
ATG_API atg_error atg_set_data(atg_tensor self, atg_tensor new_data);

/** aten::data(Tensor self) -> Tensor */
ATG_API atg_error atg_data(atg_tensor* result, atg_tensor self);

/** aten::is_leaf(Tensor self) -> bool */
ATG_API atg_error atg_is_leaf(bool* result, atg_tensor self);

/** aten::output_nr(Tensor self) -> int */
ATG_API atg_error atg_output_nr(int64_t* result, atg_tensor self);

/** aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!) */
ATG_API atg_error atg_requires_grad_(atg_tensor* result, atg_tensor self, bool requires_grad);

/** aten::retain_grad(Tensor(a!) self) -> () */
ATG_API atg_error atg_retain_grad(atg_tensor self);

/** aten::retains_grad(Tensor self) -> bool */
ATG_API atg_error atg_retains_grad(bool* result, atg_tensor self);

/** aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor) */
ATG_API atg_error atg_native_dropout(atg_tensor* result_0, atg_tensor* result_1, atg_tensor input,
    double p, const bool* train /* or None */);

/** aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor */
ATG_API atg_error atg_native_dropout_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor mask, double scale);

/** aten::dropout(Tensor input, float p, bool train) -> Tensor */
ATG_API atg_error atg_dropout(atg_tensor* result, atg_tensor input, double p, bool train);

/** aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
ATG_API atg_error atg_dropout_(atg_tensor* result, atg_tensor self, double p, bool train);

/** aten::feature_dropout(Tensor input, float p, bool train) -> Tensor */
ATG_API atg_error atg_feature_dropout(atg_tensor* result, atg_tensor input, double p, bool train);

/** aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
ATG_API atg_error atg_feature_dropout_(atg_tensor* result, atg_tensor self, double p, bool train);

/** aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor */
ATG_API atg_error atg_alpha_dropout(atg_tensor* result, atg_tensor input, double p, bool train);

/** aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
ATG_API atg_error atg_alpha_dropout_(atg_tensor* result, atg_tensor self, double p, bool train);

/** aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor */
ATG_API atg_error atg_feature_alpha_dropout(atg_tensor* result, atg_tensor input, double p,
    bool train);

/** aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
ATG_API atg_error atg_feature_alpha_dropout_(atg_tensor* result, atg_tensor self, double p,
    bool train);

/** aten::abs(Tensor self) -> Tensor */
ATG_API atg_error atg_abs(atg_tensor* result, atg_tensor self);

/** aten::abs_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_abs_(atg_tensor* result, atg_tensor self);

/** aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_abs_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::absolute(Tensor self) -> Tensor */
ATG_API atg_error atg_absolute(atg_tensor* result, atg_tensor self);

/** aten::absolute_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_absolute_(atg_tensor* result, atg_tensor self);

/** aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_absolute_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::angle(Tensor self) -> Tensor */
ATG_API atg_error atg_angle(atg_tensor* result, atg_tensor self);

/** aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_angle_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::view_as_real(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_view_as_real(atg_tensor* result, atg_tensor self);

/** aten::view_as_complex(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_view_as_complex(atg_tensor* result, atg_tensor self);

/** aten::sgn(Tensor self) -> Tensor */
ATG_API atg_error atg_sgn(atg_tensor* result, atg_tensor self);

/** aten::sgn_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sgn_(atg_tensor* result, atg_tensor self);

/** aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sgn_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_chalf(atg_tensor* result, atg_tensor self,
    atg_memory_format memory_format /* or None */);

/** aten::real(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_real(atg_tensor* result, atg_tensor self);

/** aten::imag(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_imag(atg_tensor* result, atg_tensor self);

/** aten::conj(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_conj(atg_tensor* result, atg_tensor self);

/** aten::conj_physical(Tensor self) -> Tensor */
ATG_API atg_error atg_conj_physical(atg_tensor* result, atg_tensor self);

/** aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_conj_physical_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::conj_physical_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_conj_physical_(atg_tensor* result, atg_tensor self);

/** aten::resolve_conj(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_resolve_conj(atg_tensor* result, atg_tensor self);

/** aten::resolve_neg(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_resolve_neg(atg_tensor* result, atg_tensor self);

/** aten::acos(Tensor self) -> Tensor */
ATG_API atg_error atg_acos(atg_tensor* result, atg_tensor self);

/** aten::acos_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_acos_(atg_tensor* result, atg_tensor self);

/** aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_acos_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::arccos(Tensor self) -> Tensor */
ATG_API atg_error atg_arccos(atg_tensor* result, atg_tensor self);

/** aten::arccos_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_arccos_(atg_tensor* result, atg_tensor self);

/** aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arccos_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True) -> Tensor */
ATG_API atg_error atg_avg_pool1d(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len, bool ceil_mode,
    bool count_include_pad);

/** aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor */
ATG_API atg_error atg_adaptive_avg_pool1d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len);

/** aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor) */
ATG_API atg_error atg_adaptive_max_pool1d(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* output_size, size_t output_size_len);

/** aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_add(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!) */
ATG_API atg_error atg_add_(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_add_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_add_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!) */
ATG_API atg_error atg_add_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_addmv(atg_tensor* result, atg_tensor self, atg_tensor mat, atg_tensor vec,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */);

/** aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor(a!) */
ATG_API atg_error atg_addmv_(atg_tensor* result, atg_tensor self, atg_tensor mat, atg_tensor vec,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */);

/** aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_addmv_out(atg_tensor* result, atg_tensor self, atg_tensor mat, atg_tensor vec,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */,
    atg_tensor out);

/** aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_addr(atg_tensor* result, atg_tensor self, atg_tensor vec1, atg_tensor vec2,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */);

/** aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor(a!) */
ATG_API atg_error atg_addr_(atg_tensor* result, atg_tensor self, atg_tensor vec1, atg_tensor vec2,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */);

/** aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_addr_out(atg_tensor* result, atg_tensor self, atg_tensor vec1,
    atg_tensor vec2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor */
ATG_API atg_error atg_affine_grid_generator(atg_tensor* result, atg_tensor theta,
    const int64_t* size, size_t size_len, bool align_corners);

/** aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
 *     */
ATG_API atg_error atg_affine_grid_generator_backward(atg_tensor* result, atg_tensor grad,
    const int64_t* size, size_t size_len, bool align_corners);

/** aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_all_dim(atg_tensor* result, atg_tensor self, int64_t dim, bool keepdim);

/** aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_all_dims(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim);

/** aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_all_dim_out(atg_tensor* result, atg_tensor self, int64_t dim, bool keepdim,
    atg_tensor out);

/** aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_all_dims_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_tensor out);

/** aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
 *     equal_nan=False) -> bool */
ATG_API atg_error atg_allclose(bool* result, atg_tensor self, atg_tensor other, double rtol,
    double atol, bool equal_nan);

/** aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_any_dim(atg_tensor* result, atg_tensor self, int64_t dim, bool keepdim);

/** aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_any_dims(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim);

/** aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_any_dim_out(atg_tensor* result, atg_tensor self, int64_t dim, bool keepdim,
    atg_tensor out);

/** aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_any_dims_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_tensor out);

/** aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_arange(atg_tensor* result, const atg_scalar* end,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_arange_start(atg_tensor* result, const atg_scalar* start,
    const atg_scalar* end, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_arange_start_step(atg_tensor* result, const atg_scalar* start,
    const atg_scalar* end, const atg_scalar* step /* or default */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arange_out(atg_tensor* result, const atg_scalar* end, atg_tensor out);

/** aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_arange_start_out(atg_tensor* result, const atg_scalar* start,
    const atg_scalar* end, const atg_scalar* step /* or default */, atg_tensor out);

/** aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_argmax(atg_tensor* result, atg_tensor self, const int64_t* dim /* or None */,
    bool keepdim);

/** aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_argmax_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, bool keepdim, atg_tensor out);

/** aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_argmin(atg_tensor* result, atg_tensor self, const int64_t* dim /* or None */,
    bool keepdim);

/** aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_argmin_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, bool keepdim, atg_tensor out);

/** aten::acosh(Tensor self) -> Tensor */
ATG_API atg_error atg_acosh(atg_tensor* result, atg_tensor self);

/** aten::acosh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_acosh_(atg_tensor* result, atg_tensor self);

/** aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_acosh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::arccosh(Tensor self) -> Tensor */
ATG_API atg_error atg_arccosh(atg_tensor* result, atg_tensor self);

/** aten::arccosh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_arccosh_(atg_tensor* result, atg_tensor self);

/** aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arccosh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::asinh(Tensor self) -> Tensor */
ATG_API atg_error atg_asinh(atg_tensor* result, atg_tensor self);

/** aten::asinh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_asinh_(atg_tensor* result, atg_tensor self);

/** aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_asinh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::arcsinh(Tensor self) -> Tensor */
ATG_API atg_error atg_arcsinh(atg_tensor* result, atg_tensor self);

/** aten::arcsinh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_arcsinh_(atg_tensor* result, atg_tensor self);

/** aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arcsinh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::atanh(Tensor self) -> Tensor */
ATG_API atg_error atg_atanh(atg_tensor* result, atg_tensor self);

/** aten::atanh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_atanh_(atg_tensor* result, atg_tensor self);

/** aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_atanh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::arctanh(Tensor self) -> Tensor */
ATG_API atg_error atg_arctanh(atg_tensor* result, atg_tensor self);

/** aten::arctanh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_arctanh_(atg_tensor* result, atg_tensor self);

/** aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arctanh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) ->
 *     Tensor(a) */
ATG_API atg_error atg_as_strided(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, const int64_t* stride, size_t stride_len,
    const int64_t* storage_offset /* or None */);

/** aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None)
 *     -> Tensor(a!) */
ATG_API atg_error atg_as_strided_(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, const int64_t* stride, size_t stride_len,
    const int64_t* storage_offset /* or None */);

/** aten::asin(Tensor self) -> Tensor */
ATG_API atg_error atg_asin(atg_tensor* result, atg_tensor self);

/** aten::asin_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_asin_(atg_tensor* result, atg_tensor self);

/** aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_asin_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::arcsin(Tensor self) -> Tensor */
ATG_API atg_error atg_arcsin(atg_tensor* result, atg_tensor self);

/** aten::arcsin_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_arcsin_(atg_tensor* result, atg_tensor self);

/** aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arcsin_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::atan(Tensor self) -> Tensor */
ATG_API atg_error atg_atan(atg_tensor* result, atg_tensor self);

/** aten::atan_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_atan_(atg_tensor* result, atg_tensor self);

/** aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_atan_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::arctan(Tensor self) -> Tensor */
ATG_API atg_error atg_arctan(atg_tensor* result, atg_tensor self);

/** aten::arctan_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_arctan_(atg_tensor* result, atg_tensor self);

/** aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arctan_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::atleast_1d(Tensor self) -> Tensor */
ATG_API atg_error atg_atleast_1d(atg_tensor* result, atg_tensor self);

/** aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_atleast_1d_sequence(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::atleast_2d(Tensor self) -> Tensor */
ATG_API atg_error atg_atleast_2d(atg_tensor* result, atg_tensor self);

/** aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_atleast_2d_sequence(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::atleast_3d(Tensor self) -> Tensor */
ATG_API atg_error atg_atleast_3d(atg_tensor* result, atg_tensor self);

/** aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_atleast_3d_sequence(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor */
ATG_API atg_error atg_baddbmm(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
 *     -> Tensor(a!) */
ATG_API atg_error atg_baddbmm_(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_baddbmm_out(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar
 *     beta=1, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_baddbmm_dtype(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, atg_dtype out_dtype, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
 *     Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_baddbmm_dtype_out(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, atg_dtype out_dtype, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_bartlett_window(atg_tensor* result, int64_t window_length,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_bartlett_window_periodic(atg_tensor* result, int64_t window_length,
    bool periodic, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
 *     running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor */
ATG_API atg_error atg_batch_norm(atg_tensor* result, atg_tensor input,
    atg_tensor weight /* or None */, atg_tensor bias /* or None */,
    atg_tensor running_mean /* or None */, atg_tensor running_var /* or None */, bool training,
    double momentum, double eps, bool cudnn_enabled);

/** aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var,
 *     float eps, float output_scale, int output_zero_point) -> Tensor */
ATG_API atg_error atg_quantized_batch_norm(atg_tensor* result, atg_tensor input,
    atg_tensor weight /* or None */, atg_tensor bias /* or None */, atg_tensor mean, atg_tensor var,
    double eps, double output_scale, int64_t output_zero_point);

/** aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_bernoulli(atg_tensor* result, atg_tensor self,
    atg_generator generator /* or None */);

/** aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bernoulli_out(atg_tensor* result, atg_tensor self,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
 *     */
ATG_API atg_error atg_bernoulli_(atg_tensor* result, atg_tensor self, atg_tensor p,
    atg_generator generator /* or None */);

/** aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
 *     */
ATG_API atg_error atg_bernoulli_float_(atg_tensor* result, atg_tensor self, double p,
    atg_generator generator /* or None */);

/** aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_bernoulli_p(atg_tensor* result, atg_tensor self, double p,
    atg_generator generator /* or None */);

/** aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor */
ATG_API atg_error atg_bilinear(atg_tensor* result, atg_tensor input1, atg_tensor input2,
    atg_tensor weight, atg_tensor bias /* or None */);

/** aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean)
 *     -> Tensor */
ATG_API atg_error atg_binary_cross_entropy(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction);

/** aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int
 *     reduction=Mean, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_binary_cross_entropy_out(atg_tensor* result, atg_tensor self,
    atg_tensor target, atg_tensor weight /* or None */, int64_t reduction, atg_tensor out);

/** aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor?
 *     weight=None, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_binary_cross_entropy_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction);

/** aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
 *     Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_binary_cross_entropy_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor target, atg_tensor weight /* or None */,
    int64_t reduction, atg_tensor grad_input);

/** aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor?
 *     pos_weight=None, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_binary_cross_entropy_with_logits(atg_tensor* result, atg_tensor self,
    atg_tensor target, atg_tensor weight /* or None */, atg_tensor pos_weight /* or None */,
    int64_t reduction);

/** aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor */
ATG_API atg_error atg_bincount(atg_tensor* result, atg_tensor self,
    atg_tensor weights /* or None */, int64_t minlength);

/** aten::bitwise_not(Tensor self) -> Tensor */
ATG_API atg_error atg_bitwise_not(atg_tensor* result, atg_tensor self);

/** aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_not_(atg_tensor* result, atg_tensor self);

/** aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_not_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_copysign_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_copysign(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_copysign_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_copysign_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_copysign_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_copysign_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::logical_not(Tensor self) -> Tensor */
ATG_API atg_error atg_logical_not(atg_tensor* result, atg_tensor self);

/** aten::logical_not_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_logical_not_(atg_tensor* result, atg_tensor self);

/** aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logical_not_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::logical_xor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_logical_xor(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_logical_xor_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logical_xor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::logical_and(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_logical_and(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_logical_and_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logical_and_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::logical_or(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_logical_or(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_logical_or_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logical_or_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_blackman_window(atg_tensor* result, int64_t window_length,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_blackman_window_periodic(atg_tensor* result, int64_t window_length,
    bool periodic, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::bmm(Tensor self, Tensor mat2) -> Tensor */
ATG_API atg_error atg_bmm(atg_tensor* result, atg_tensor self, atg_tensor mat2);

/** aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bmm_out(atg_tensor* result, atg_tensor self, atg_tensor mat2, atg_tensor out);

/** aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor */
ATG_API atg_error atg_bmm_dtype(atg_tensor* result, atg_tensor self, atg_tensor mat2,
    atg_dtype out_dtype);

/** aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_bmm_dtype_out(atg_tensor* result, atg_tensor self, atg_tensor mat2,
    atg_dtype out_dtype, atg_tensor out);

/** aten::broadcast_tensors(Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_broadcast_tensors(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a) */
ATG_API atg_error atg_broadcast_to(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len);

/** aten::cat(Tensor[] tensors, int dim=0) -> Tensor */
ATG_API atg_error atg_cat(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim);

/** aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_cat_out(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim, atg_tensor out);

/** aten::concat(Tensor[] tensors, int dim=0) -> Tensor */
ATG_API atg_error atg_concat(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim);

/** aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_concat_out(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim, atg_tensor out);

/** aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor */
ATG_API atg_error atg_concatenate(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim);

/** aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_concatenate_out(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len, int64_t dim, atg_tensor out);

/** aten::block_diag(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_block_diag(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len);

/** aten::ceil(Tensor self) -> Tensor */
ATG_API atg_error atg_ceil(atg_tensor* result, atg_tensor self);

/** aten::ceil_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_ceil_(atg_tensor* result, atg_tensor self);

/** aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ceil_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::chain_matmul(Tensor[] matrices) -> Tensor */
ATG_API atg_error atg_chain_matmul(atg_tensor* result, const atg_tensor* matrices,
    size_t matrices_len);

/** aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_chain_matmul_out(atg_tensor* result, const atg_tensor* matrices,
    size_t matrices_len, atg_tensor out);

/** aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[] */
ATG_API atg_error atg_unsafe_chunk(atg_tensor_list* result, atg_tensor self, int64_t chunks,
    int64_t dim);

/** aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_chunk(atg_tensor_list* result, atg_tensor self, int64_t chunks, int64_t dim);

/** aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_tensor_split(atg_tensor_list* result, atg_tensor self, int64_t sections,
    int64_t dim);

/** aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_tensor_split_indices(atg_tensor_list* result, atg_tensor self,
    const int64_t* indices, size_t indices_len, int64_t dim);

/** aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor
 *     tensor_indices_or_sections, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_tensor_split_tensor_indices_or_sections(atg_tensor_list* result,
    atg_tensor self, atg_tensor tensor_indices_or_sections, int64_t dim);

/** aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor */
ATG_API atg_error atg_clamp(atg_tensor* result, atg_tensor self,
    const atg_scalar* min /* or None */, const atg_scalar* max /* or None */);

/** aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor */
ATG_API atg_error atg_clamp_tensor(atg_tensor* result, atg_tensor self,
    atg_tensor min /* or None */, atg_tensor max /* or None */);

/** aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!) */
ATG_API atg_error atg_clamp_(atg_tensor* result, atg_tensor self,
    const atg_scalar* min /* or None */, const atg_scalar* max /* or None */);

/** aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!) */
ATG_API atg_error atg_clamp_tensor_(atg_tensor* result, atg_tensor self,
    atg_tensor min /* or None */, atg_tensor max /* or None */);

/** aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_clamp_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* min /* or None */, const atg_scalar* max /* or None */, atg_tensor out);

/** aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_clamp_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor min /* or None */, atg_tensor max /* or None */, atg_tensor out);

/** aten::clamp_max(Tensor self, Scalar max) -> Tensor */
ATG_API atg_error atg_clamp_max(atg_tensor* result, atg_tensor self, const atg_scalar* max);

/** aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor */
ATG_API atg_error atg_clamp_max_tensor(atg_tensor* result, atg_tensor self, atg_tensor max);

/** aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!) */
ATG_API atg_error atg_clamp_max_(atg_tensor* result, atg_tensor self, const atg_scalar* max);

/** aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!) */
ATG_API atg_error atg_clamp_max_tensor_(atg_tensor* result, atg_tensor self, atg_tensor max);

/** aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_clamp_max_out(atg_tensor* result, atg_tensor self, const atg_scalar* max,
    atg_tensor out);

/** aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_clamp_max_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor max,
    atg_tensor out);

/** aten::clamp_min(Tensor self, Scalar min) -> Tensor */
ATG_API atg_error atg_clamp_min(atg_tensor* result, atg_tensor self, const atg_scalar* min);

/** aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor */
ATG_API atg_error atg_clamp_min_tensor(atg_tensor* result, atg_tensor self, atg_tensor min);

/** aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!) */
ATG_API atg_error atg_clamp_min_(atg_tensor* result, atg_tensor self, const atg_scalar* min);

/** aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!) */
ATG_API atg_error atg_clamp_min_tensor_(atg_tensor* result, atg_tensor self, atg_tensor min);

/** aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_clamp_min_out(atg_tensor* result, atg_tensor self, const atg_scalar* min,
    atg_tensor out);

/** aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_clamp_min_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor min,
    atg_tensor out);

/** aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor */
ATG_API atg_error atg_clip(atg_tensor* result, atg_tensor self, const atg_scalar* min /* or None */,
    const atg_scalar* max /* or None */);

/** aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor */
ATG_API atg_error atg_clip_tensor(atg_tensor* result, atg_tensor self, atg_tensor min /* or None */,
    atg_tensor max /* or None */);

/** aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!) */
ATG_API atg_error atg_clip_(atg_tensor* result, atg_tensor self,
    const atg_scalar* min /* or None */, const atg_scalar* max /* or None */);

/** aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!) */
ATG_API atg_error atg_clip_tensor_(atg_tensor* result, atg_tensor self,
    atg_tensor min /* or None */, atg_tensor max /* or None */);

/** aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_clip_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* min /* or None */, const atg_scalar* max /* or None */, atg_tensor out);

/** aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_clip_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor min /* or None */, atg_tensor max /* or None */, atg_tensor out);

/** aten::complex(Tensor real, Tensor imag) -> Tensor */
ATG_API atg_error atg_complex(atg_tensor* result, atg_tensor real, atg_tensor imag);

/** aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_complex_out(atg_tensor* result, atg_tensor real, atg_tensor imag,
    atg_tensor out);

/** aten::polar(Tensor abs, Tensor angle) -> Tensor */
ATG_API atg_error atg_polar(atg_tensor* result, atg_tensor abs, atg_tensor angle);

/** aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_polar_out(atg_tensor* result, atg_tensor abs, atg_tensor angle,
    atg_tensor out);

/** aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor */
ATG_API atg_error atg_constant_pad_nd(atg_tensor* result, atg_tensor self, const int64_t* pad,
    size_t pad_len, const atg_scalar* value /* or default */);

/** aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
 *     */
ATG_API atg_error atg_contiguous(atg_tensor* result, atg_tensor self,
    atg_memory_format memory_format /* or default */);

/** aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding,
 *     SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor */
ATG_API atg_error atg_convolution(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride, size_t stride_len, const int64_t* padding,
    size_t padding_len, const int64_t* dilation, size_t dilation_len, bool transposed,
    const int64_t* output_padding, size_t output_padding_len, int64_t groups);

/** aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]?
 *     bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[]
 *     output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_convolution_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor grad_output, atg_tensor input, atg_tensor weight,
    const int64_t* bias_sizes /* or None */, size_t bias_sizes_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, const int64_t* dilation,
    size_t dilation_len, bool transposed, const int64_t* output_padding, size_t output_padding_len,
    int64_t groups, const bool* output_mask, size_t output_mask_len);

/** aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1]
 *     padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor */
ATG_API atg_error atg_conv1d(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, int64_t groups);

/** aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2]
 *     padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor */
ATG_API atg_error atg_conv2d(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, int64_t groups);

/** aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3]
 *     padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor */
ATG_API atg_error atg_conv3d(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, int64_t groups);

/** aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str
 *     padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor */
ATG_API atg_error atg_conv1d_padding(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const char* padding /* or default */, const int64_t* dilation /* or default */,
    size_t dilation_len, int64_t groups);

/** aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str
 *     padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor */
ATG_API atg_error atg_conv2d_padding(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const char* padding /* or default */, const int64_t* dilation /* or default */,
    size_t dilation_len, int64_t groups);

/** aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str
 *     padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor */
ATG_API atg_error atg_conv3d_padding(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const char* padding /* or default */, const int64_t* dilation /* or default */,
    size_t dilation_len, int64_t groups);

/** aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor */
ATG_API atg_error atg_conv_tbc(atg_tensor* result, atg_tensor self, atg_tensor weight,
    atg_tensor bias, int64_t pad);

/** aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) ->
 *     (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_conv_tbc_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor self, atg_tensor input, atg_tensor weight, atg_tensor bias,
    int64_t pad);

/** aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
 *     SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) ->
 *     Tensor */
ATG_API atg_error atg_conv_transpose1d(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len, int64_t groups,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1,
 *     SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) ->
 *     Tensor */
ATG_API atg_error atg_conv_transpose2d(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len, int64_t groups,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1,
 *     SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) ->
 *     Tensor */
ATG_API atg_error atg_conv_transpose3d(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len, int64_t groups,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor */
ATG_API atg_error atg_copy(atg_tensor* result, atg_tensor self, atg_tensor src, bool non_blocking);

/** aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!) */
ATG_API atg_error atg_copy_(atg_tensor* result, atg_tensor self, atg_tensor src, bool non_blocking);

/** aten::cos(Tensor self) -> Tensor */
ATG_API atg_error atg_cos(atg_tensor* result, atg_tensor self);

/** aten::cos_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_cos_(atg_tensor* result, atg_tensor self);

/** aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_cos_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::cosh(Tensor self) -> Tensor */
ATG_API atg_error atg_cosh(atg_tensor* result, atg_tensor self);

/** aten::cosh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_cosh_(atg_tensor* result, atg_tensor self);

/** aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_cosh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int
 *     reduction=Mean) -> Tensor */
ATG_API atg_error atg_cosine_embedding_loss(atg_tensor* result, atg_tensor input1,
    atg_tensor input2, atg_tensor target, double margin, int64_t reduction);

/** aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor */
ATG_API atg_error atg_count_nonzero_dim_intlist(atg_tensor* result, atg_tensor self,
    const int64_t* dim, size_t dim_len);

/** aten::count_nonzero(Tensor self, int? dim=None) -> Tensor */
ATG_API atg_error atg_count_nonzero(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */);

/** aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) ->
 *     Tensor */
ATG_API atg_error atg_cov(atg_tensor* result, atg_tensor self, int64_t correction,
    atg_tensor fweights /* or None */, atg_tensor aweights /* or None */);

/** aten::corrcoef(Tensor self) -> Tensor */
ATG_API atg_error atg_corrcoef(atg_tensor* result, atg_tensor self);

/** aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_cummax(atg_tensor* result_values, atg_tensor* result_indices, atg_tensor self,
    int64_t dim);

/** aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!)
 *     values, Tensor(b!) indices) */
ATG_API atg_error atg_cummax_out(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, atg_tensor values, atg_tensor indices);

/** aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_cummin(atg_tensor* result_values, atg_tensor* result_indices, atg_tensor self,
    int64_t dim);

/** aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!)
 *     values, Tensor(b!) indices) */
ATG_API atg_error atg_cummin_out(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, atg_tensor values, atg_tensor indices);

/** aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor */
ATG_API atg_error atg_cummaxmin_backward(atg_tensor* result, atg_tensor grad, atg_tensor input,
    atg_tensor indices, int64_t dim);

/** aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_cumprod(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!) */
ATG_API atg_error atg_cumprod_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_cumprod_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor */
ATG_API atg_error atg_cumprod_backward(atg_tensor* result, atg_tensor grad, atg_tensor input,
    int64_t dim, atg_tensor output);

/** aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_cumsum(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!) */
ATG_API atg_error atg_cumsum_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_cumsum_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor */
ATG_API atg_error atg_cumulative_trapezoid(atg_tensor* result, atg_tensor y, atg_tensor x,
    int64_t dim);

/** aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor */
ATG_API atg_error atg_cumulative_trapezoid_dx(atg_tensor* result, atg_tensor y,
    const atg_scalar* dx /* or default */, int64_t dim);

/** aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
 *     target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor */
ATG_API atg_error atg_ctc_loss_intlist(atg_tensor* result, atg_tensor log_probs, atg_tensor targets,
    const int64_t* input_lengths, size_t input_lengths_len, const int64_t* target_lengths,
    size_t target_lengths_len, int64_t blank, int64_t reduction, bool zero_infinity);

/** aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
 *     target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor */
ATG_API atg_error atg_ctc_loss(atg_tensor* result, atg_tensor log_probs, atg_tensor targets,
    atg_tensor input_lengths, atg_tensor target_lengths, int64_t blank, int64_t reduction,
    bool zero_infinity);

/** aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int
 *     blank=0, bool zero_infinity=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_internal_ctc_loss(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor log_probs, atg_tensor targets, const int64_t* input_lengths,
    size_t input_lengths_len, const int64_t* target_lengths, size_t target_lengths_len,
    int64_t blank, bool zero_infinity);

/** aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
 *     target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_internal_ctc_loss_tensor(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor log_probs, atg_tensor targets, atg_tensor input_lengths, atg_tensor target_lengths,
    int64_t blank, bool zero_infinity);

/** aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths,
 *     int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool
 *     zero_infinity=False) -> Tensor */
ATG_API atg_error atg_internal_ctc_loss_backward(atg_tensor* result, atg_tensor grad,
    atg_tensor log_probs, atg_tensor targets, const int64_t* input_lengths,
    size_t input_lengths_len, const int64_t* target_lengths, size_t target_lengths_len,
    atg_tensor neg_log_likelihood, atg_tensor log_alpha, int64_t blank, bool zero_infinity);

/** aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor
 *     input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank,
 *     bool zero_infinity=False) -> Tensor */
ATG_API atg_error atg_internal_ctc_loss_backward_tensor(atg_tensor* result, atg_tensor grad,
    atg_tensor log_probs, atg_tensor targets, atg_tensor input_lengths, atg_tensor target_lengths,
    atg_tensor neg_log_likelihood, atg_tensor log_alpha, int64_t blank, bool zero_infinity);

/** aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor */
ATG_API atg_error atg_diag_embed(atg_tensor* result, atg_tensor self, int64_t offset, int64_t dim1,
    int64_t dim2);

/** aten::diagflat(Tensor self, int offset=0) -> Tensor */
ATG_API atg_error atg_diagflat(atg_tensor* result, atg_tensor self, int64_t offset);

/** aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a) */
ATG_API atg_error atg_diagonal(atg_tensor* result, atg_tensor self, int64_t offset, int64_t dim1,
    int64_t dim2);

/** aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a) */
ATG_API atg_error atg_linalg_diagonal(atg_tensor* result, atg_tensor A, int64_t offset,
    int64_t dim1, int64_t dim2);

/** aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int
 *     dim2) -> Tensor */
ATG_API atg_error atg_diagonal_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* input_sizes, size_t input_sizes_len, int64_t offset, int64_t dim1, int64_t dim2);

/** aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!) */
ATG_API atg_error atg_fill_diagonal_(atg_tensor* result, atg_tensor self,
    const atg_scalar* fill_value, bool wrap);

/** aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) ->
 *     Tensor */
ATG_API atg_error atg_diff(atg_tensor* result, atg_tensor self, int64_t n, int64_t dim,
    atg_tensor prepend /* or None */, atg_tensor append /* or None */);

/** aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_diff_out(atg_tensor* result, atg_tensor self, int64_t n, int64_t dim,
    atg_tensor prepend /* or None */, atg_tensor append /* or None */, atg_tensor out);

/** aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1)
 *     -> Tensor[] */
ATG_API atg_error atg_gradient(atg_tensor_list* result, atg_tensor self,
    const atg_scalar* spacing /* or None */, const int64_t* dim /* or None */, int64_t edge_order);

/** aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) ->
 *     Tensor[] */
ATG_API atg_error atg_gradient_scalararray(atg_tensor_list* result, atg_tensor self,
    const atg_scalar* spacing, const int64_t* dim, size_t dim_len, int64_t edge_order);

/** aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[] */
ATG_API atg_error atg_gradient_array(atg_tensor_list* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, int64_t edge_order);

/** aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1)
 *     -> Tensor[] */
ATG_API atg_error atg_gradient_scalarrayint(atg_tensor_list* result, atg_tensor self,
    const atg_scalar* spacing, size_t spacing_len, const int64_t* dim /* or None */,
    int64_t edge_order);

/** aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) ->
 *     Tensor[] */
ATG_API atg_error atg_gradient_scalarrayarray(atg_tensor_list* result, atg_tensor self,
    const atg_scalar* spacing, size_t spacing_len, const int64_t* dim, size_t dim_len,
    int64_t edge_order);

/** aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1)
 *     -> Tensor[] */
ATG_API atg_error atg_gradient_tensorarrayint(atg_tensor_list* result, atg_tensor self,
    const atg_tensor* spacing, size_t spacing_len, const int64_t* dim /* or None */,
    int64_t edge_order);

/** aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) ->
 *     Tensor[] */
ATG_API atg_error atg_gradient_tensorarray(atg_tensor_list* result, atg_tensor self,
    const atg_tensor* spacing, size_t spacing_len, const int64_t* dim, size_t dim_len,
    int64_t edge_order);

/** aten::div.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_div(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_div_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_div_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor */
ATG_API atg_error atg_div_tensor_mode(atg_tensor* result, atg_tensor self, atg_tensor other,
    const char* rounding_mode /* or None */);

/** aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!) */
ATG_API atg_error atg_div_tensor_mode_(atg_tensor* result, atg_tensor self, atg_tensor other,
    const char* rounding_mode /* or None */);

/** aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_div_out_mode(atg_tensor* result, atg_tensor self, atg_tensor other,
    const char* rounding_mode /* or None */, atg_tensor out);

/** aten::div.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_div_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_div_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor */
ATG_API atg_error atg_div_scalar_mode(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const char* rounding_mode /* or None */);

/** aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!) */
ATG_API atg_error atg_div_scalar_mode_(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const char* rounding_mode /* or None */);

/** aten::divide.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_divide(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_divide_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_divide_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::divide.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_divide_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_divide_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor */
ATG_API atg_error atg_divide_tensor_mode(atg_tensor* result, atg_tensor self, atg_tensor other,
    const char* rounding_mode /* or None */);

/** aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!) */
ATG_API atg_error atg_divide_tensor_mode_(atg_tensor* result, atg_tensor self, atg_tensor other,
    const char* rounding_mode /* or None */);

/** aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_divide_out_mode(atg_tensor* result, atg_tensor self, atg_tensor other,
    const char* rounding_mode /* or None */, atg_tensor out);

/** aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor */
ATG_API atg_error atg_divide_scalar_mode(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, const char* rounding_mode /* or None */);

/** aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!) */
ATG_API atg_error atg_divide_scalar_mode_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, const char* rounding_mode /* or None */);

/** aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_true_divide(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_true_divide_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_true_divide_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_true_divide_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_true_divide_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::dot(Tensor self, Tensor tensor) -> Tensor */
ATG_API atg_error atg_dot(atg_tensor* result, atg_tensor self, atg_tensor tensor);

/** aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_dot_out(atg_tensor* result, atg_tensor self, atg_tensor tensor,
    atg_tensor out);

/** aten::vdot(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_vdot(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_vdot_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor */
ATG_API atg_error atg_einsum(atg_tensor* result, const char* equation, const atg_tensor* tensors,
    size_t tensors_len, const int64_t* path /* or None */, size_t path_len);

/** aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool
 *     scale_grad_by_freq=False, bool sparse=False) -> Tensor */
ATG_API atg_error atg_embedding(atg_tensor* result, atg_tensor weight, atg_tensor indices,
    int64_t padding_idx, bool scale_grad_by_freq, bool sparse);

/** aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx,
 *     bool scale_grad_by_freq, bool sparse) -> Tensor */
ATG_API atg_error atg_embedding_backward(atg_tensor* result, atg_tensor grad, atg_tensor indices,
    int64_t num_weights, int64_t padding_idx, bool scale_grad_by_freq, bool sparse);

/** aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt
 *     padding_idx, bool scale_grad_by_freq) -> Tensor */
ATG_API atg_error atg_embedding_dense_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor indices, int64_t num_weights, int64_t padding_idx, bool scale_grad_by_freq);

/** aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) ->
 *     Tensor(a!) */
ATG_API atg_error atg_embedding_renorm_(atg_tensor* result, atg_tensor self, atg_tensor indices,
    double max_norm, double norm_type);

/** aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx,
 *     bool scale_grad_by_freq) -> Tensor */
ATG_API atg_error atg_embedding_sparse_backward(atg_tensor* result, atg_tensor grad,
    atg_tensor indices, int64_t num_weights, int64_t padding_idx, bool scale_grad_by_freq);

/** aten::row_stack(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_row_stack(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len);

/** aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_row_stack_out(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len, atg_tensor out);

/** aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool
 *     scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None,
 *     bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor) */
ATG_API atg_error atg_embedding_bag(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor* result_3, atg_tensor weight, atg_tensor indices,
    atg_tensor offsets, bool scale_grad_by_freq, int64_t mode, bool sparse,
    atg_tensor per_sample_weights /* or None */, bool include_last_offset);

/** aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool
 *     scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool
 *     include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor) */
ATG_API atg_error atg_embedding_bag_padding_idx(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor* result_3, atg_tensor weight, atg_tensor indices,
    atg_tensor offsets, bool scale_grad_by_freq, int64_t mode, bool sparse,
    atg_tensor per_sample_weights /* or None */, bool include_last_offset,
    const int64_t* padding_idx /* or None */);

/** aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_empty(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_empty_permuted(atg_tensor* result, const int64_t* size, size_t size_len,
    const int64_t* physical_layout, size_t physical_layout_len, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_new_empty(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_new_empty_strided(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, const int64_t* stride, size_t stride_len, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_new_full(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, const atg_scalar* fill_value, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_new_zeros(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_new_ones(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
 *     */
ATG_API atg_error atg_resize_(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, atg_memory_format memory_format /* or None */);

/** aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
ATG_API atg_error atg_empty_quantized(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_tensor qtensor, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */,
    atg_memory_format memory_format /* or None */);

/** aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_empty_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_memory_format memory_format /* or None */, atg_tensor out);

/** aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_empty_like(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_empty_strided(atg_tensor* result, const int64_t* size, size_t size_len,
    const int64_t* stride, size_t stride_len, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::erf(Tensor self) -> Tensor */
ATG_API atg_error atg_erf(atg_tensor* result, atg_tensor self);

/** aten::erf_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_erf_(atg_tensor* result, atg_tensor self);

/** aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_erf_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::erfc(Tensor self) -> Tensor */
ATG_API atg_error atg_erfc(atg_tensor* result, atg_tensor self);

/** aten::erfc_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_erfc_(atg_tensor* result, atg_tensor self);

/** aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_erfc_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::exp(Tensor self) -> Tensor */
ATG_API atg_error atg_exp(atg_tensor* result, atg_tensor self);

/** aten::exp_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_exp_(atg_tensor* result, atg_tensor self);

/** aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_exp_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::exp2(Tensor self) -> Tensor */
ATG_API atg_error atg_exp2(atg_tensor* result, atg_tensor self);

/** aten::exp2_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_exp2_(atg_tensor* result, atg_tensor self);

/** aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_exp2_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::expm1(Tensor self) -> Tensor */
ATG_API atg_error atg_expm1(atg_tensor* result, atg_tensor self);

/** aten::expm1_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_expm1_(atg_tensor* result, atg_tensor self);

/** aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_expm1_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a) */
ATG_API atg_error atg_expand(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, bool implicit);

/** aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a) */
ATG_API atg_error atg_expand_as(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=None) -> Tensor */
ATG_API atg_error atg_eye(atg_tensor* result, int64_t n, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_eye_m(atg_tensor* result, int64_t n, int64_t m, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_eye_out(atg_tensor* result, int64_t n, atg_tensor out);

/** aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_eye_m_out(atg_tensor* result, int64_t n, int64_t m, atg_tensor out);

/** aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a) */
ATG_API atg_error atg_flatten(atg_tensor* result, atg_tensor self, int64_t start_dim,
    int64_t end_dim);

/** aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a) */
ATG_API atg_error atg_unflatten(atg_tensor* result, atg_tensor self, int64_t dim,
    const int64_t* sizes, size_t sizes_len);

/** aten::fill.Scalar(Tensor self, Scalar value) -> Tensor */
ATG_API atg_error atg_fill_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* value);

/** aten::fill.Tensor(Tensor self, Tensor value) -> Tensor */
ATG_API atg_error atg_fill(atg_tensor* result, atg_tensor self, atg_tensor value);

/** aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!) */
ATG_API atg_error atg_fill_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* value);

/** aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!) */
ATG_API atg_error atg_fill_(atg_tensor* result, atg_tensor self, atg_tensor value);

/** aten::floor(Tensor self) -> Tensor */
ATG_API atg_error atg_floor(atg_tensor* result, atg_tensor self);

/** aten::floor_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_floor_(atg_tensor* result, atg_tensor self);

/** aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_floor_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::floor_divide(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_floor_divide(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_floor_divide_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_floor_divide_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_floor_divide_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_floor_divide_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::frac(Tensor self) -> Tensor */
ATG_API atg_error atg_frac(atg_tensor* result, atg_tensor self);

/** aten::frac_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_frac_(atg_tensor* result, atg_tensor self);

/** aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_frac_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_full(atg_tensor* result, const int64_t* size, size_t size_len,
    const atg_scalar* fill_value, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_full_out(atg_tensor* result, const int64_t* size, size_t size_len,
    const atg_scalar* fill_value, atg_tensor out);

/** aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_full_like(atg_tensor* result, atg_tensor self, const atg_scalar* fill_value,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_from_file(atg_tensor* result, const char* filename,
    const bool* shared /* or None */, const int64_t* size /* or default */,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_gcd_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::gcd(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_gcd(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_gcd_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_lcm_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::lcm(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_lcm(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_lcm_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool
 *     align_corners) -> Tensor */
ATG_API atg_error atg_grid_sampler(atg_tensor* result, atg_tensor input, atg_tensor grid,
    int64_t interpolation_mode, int64_t padding_mode, bool align_corners);

/** aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool
 *     align_corners) -> Tensor */
ATG_API atg_error atg_grid_sampler_2d(atg_tensor* result, atg_tensor input, atg_tensor grid,
    int64_t interpolation_mode, int64_t padding_mode, bool align_corners);

/** aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int
 *     interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_grid_sampler_2d_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor grad_output, atg_tensor input, atg_tensor grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, const bool* output_mask, size_t output_mask_len);

/** aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool
 *     align_corners) -> Tensor */
ATG_API atg_error atg_grid_sampler_3d(atg_tensor* result, atg_tensor input, atg_tensor grid,
    int64_t interpolation_mode, int64_t padding_mode, bool align_corners);

/** aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int
 *     interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_grid_sampler_3d_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor grad_output, atg_tensor input, atg_tensor grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners, const bool* output_mask, size_t output_mask_len);

/** aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_hann_window(atg_tensor* result, int64_t window_length,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_hann_window_periodic(atg_tensor* result, int64_t window_length, bool periodic,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_hamming_window(atg_tensor* result, int64_t window_length,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_hamming_window_periodic(atg_tensor* result, int64_t window_length,
    bool periodic, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
ATG_API atg_error atg_hamming_window_periodic_alpha(atg_tensor* result, int64_t window_length,
    bool periodic, double alpha, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float
 *     beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=None) -> Tensor */
ATG_API atg_error atg_hamming_window_periodic_alpha_beta(atg_tensor* result, int64_t window_length,
    bool periodic, double alpha, double beta, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_kaiser_window(atg_tensor* result, int64_t window_length,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_kaiser_window_periodic(atg_tensor* result, int64_t window_length,
    bool periodic, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType?
 *     dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_kaiser_window_beta(atg_tensor* result, int64_t window_length, bool periodic,
    double beta, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) ->
 *     Tensor */
ATG_API atg_error atg_hinge_embedding_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    double margin, int64_t reduction);

/** aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float
 *     eps=1e-05, bool cudnn_enabled=True) -> Tensor */
ATG_API atg_error atg_group_norm(atg_tensor* result, atg_tensor input, int64_t num_groups,
    atg_tensor weight /* or None */, atg_tensor bias /* or None */, double eps, bool cudnn_enabled);

/** aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt
 *     HxW, int group, float eps) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_native_group_norm(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor input, atg_tensor weight /* or None */,
    atg_tensor bias /* or None */, int64_t N, int64_t C, int64_t HxW, int64_t group, double eps);

/** aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd,
 *     Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor,
 *     Tensor, Tensor) */
ATG_API atg_error atg_native_group_norm_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor grad_out, atg_tensor input, atg_tensor mean, atg_tensor rstd,
    atg_tensor weight /* or None */, int64_t N, int64_t C, int64_t HxW, int64_t group,
    const bool* output_mask, size_t output_mask_len);

/** aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor */
ATG_API atg_error atg_index(atg_tensor* result, atg_tensor self, const atg_tensor* indices,
    size_t indices_len);

/** aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_index_tensor_out(atg_tensor* result, atg_tensor self,
    const atg_tensor* indices, size_t indices_len, atg_tensor out);

/** aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_index_copy_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor source, atg_tensor out);

/** aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!) */
ATG_API atg_error atg_index_copy_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor source);

/** aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor */
ATG_API atg_error atg_index_copy(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    atg_tensor source);

/** aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) ->
 *     Tensor(a!) */
ATG_API atg_error atg_index_put_(atg_tensor* result, atg_tensor self, const atg_tensor* indices,
    size_t indices_len, atg_tensor values, bool accumulate);

/** aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
 *     */
ATG_API atg_error atg_index_put(atg_tensor* result, atg_tensor self, const atg_tensor* indices,
    size_t indices_len, atg_tensor values, bool accumulate);

/** aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
 *     running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
 *     */
ATG_API atg_error atg_instance_norm(atg_tensor* result, atg_tensor input,
    atg_tensor weight /* or None */, atg_tensor bias /* or None */,
    atg_tensor running_mean /* or None */, atg_tensor running_var /* or None */,
    bool use_input_stats, double momentum, double eps, bool cudnn_enabled);

/** aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
 *     equal_nan=False) -> Tensor */
ATG_API atg_error atg_isclose(atg_tensor* result, atg_tensor self, atg_tensor other, double rtol,
    double atol, bool equal_nan);

/** aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False,
 *     bool invert=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_isin_tensor_tensor_out(atg_tensor* result, atg_tensor elements,
    atg_tensor test_elements, bool assume_unique, bool invert, atg_tensor out);

/** aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False,
 *     bool invert=False) -> Tensor */
ATG_API atg_error atg_isin(atg_tensor* result, atg_tensor elements, atg_tensor test_elements,
    bool assume_unique, bool invert);

/** aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False,
 *     bool invert=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_isin_tensor_scalar_out(atg_tensor* result, atg_tensor elements,
    const atg_scalar* test_element, bool assume_unique, bool invert, atg_tensor out);

/** aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool
 *     invert=False) -> Tensor */
ATG_API atg_error atg_isin_tensor_scalar(atg_tensor* result, atg_tensor elements,
    const atg_scalar* test_element, bool assume_unique, bool invert);

/** aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False,
 *     bool invert=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_isin_scalar_tensor_out(atg_tensor* result, const atg_scalar* element,
    atg_tensor test_elements, bool assume_unique, bool invert, atg_tensor out);

/** aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool
 *     invert=False) -> Tensor */
ATG_API atg_error atg_isin_scalar_tensor(atg_tensor* result, const atg_scalar* element,
    atg_tensor test_elements, bool assume_unique, bool invert);

/** aten::isnan(Tensor self) -> Tensor */
ATG_API atg_error atg_isnan(atg_tensor* result, atg_tensor self);

/** aten::is_distributed(Tensor self) -> bool */
ATG_API atg_error atg_is_distributed(bool* result, atg_tensor self);

/** aten::is_floating_point(Tensor self) -> bool */
ATG_API atg_error atg_is_floating_point(bool* result, atg_tensor self);

/** aten::is_complex(Tensor self) -> bool */
ATG_API atg_error atg_is_complex(bool* result, atg_tensor self);

/** aten::is_conj(Tensor self) -> bool */
ATG_API atg_error atg_is_conj(bool* result, atg_tensor self);

/** aten::is_neg(Tensor self) -> bool */
ATG_API atg_error atg_is_neg(bool* result, atg_tensor self);

/** aten::isreal(Tensor self) -> Tensor */
ATG_API atg_error atg_isreal(atg_tensor* result, atg_tensor self);

/** aten::is_nonzero(Tensor self) -> bool */
ATG_API atg_error atg_is_nonzero(bool* result, atg_tensor self);

/** aten::is_same_size(Tensor self, Tensor other) -> bool */
ATG_API atg_error atg_is_same_size(bool* result, atg_tensor self, atg_tensor other);

/** aten::is_signed(Tensor self) -> bool */
ATG_API atg_error atg_is_signed(bool* result, atg_tensor self);

/** aten::is_inference(Tensor self) -> bool */
ATG_API atg_error atg_is_inference(bool* result, atg_tensor self);

/** aten::numel(Tensor self) -> int */
ATG_API atg_error atg_numel(int64_t* result, atg_tensor self);

/** aten::dim(Tensor self) -> int */
ATG_API atg_error atg_dim(int64_t* result, atg_tensor self);

/** aten::get_device(Tensor self) -> int */
ATG_API atg_error atg_get_device(int64_t* result, atg_tensor self);

/** aten::storage_offset(Tensor self) -> int */
ATG_API atg_error atg_storage_offset(int64_t* result, atg_tensor self);

/** aten::is_contiguous(Tensor self) -> bool */
ATG_API atg_error atg_is_contiguous(bool* result, atg_tensor self);

/** aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool */
ATG_API atg_error atg_is_contiguous_memory_format(bool* result, atg_tensor self,
    atg_memory_format memory_format);

/** aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
 *     */
ATG_API atg_error atg_kl_div(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, bool log_target);

/** aten::kron(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_kron(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_kron_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor
 *     indices) */
ATG_API atg_error atg_kthvalue(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t k, int64_t dim, bool keepdim);

/** aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!)
 *     values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_kthvalue_values(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t k, int64_t dim, bool keepdim, atg_tensor values, atg_tensor indices);

/** aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor?
 *     bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor */
ATG_API atg_error atg_layer_norm(atg_tensor* result, atg_tensor input,
    const int64_t* normalized_shape, size_t normalized_shape_len, atg_tensor weight /* or None */,
    atg_tensor bias /* or None */, double eps, bool cudnn_enable);

/** aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias,
 *     float eps) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_native_layer_norm(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor input, const int64_t* normalized_shape,
    size_t normalized_shape_len, atg_tensor weight /* or None */, atg_tensor bias /* or None */,
    double eps);

/** aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape,
 *     Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor,
 *     Tensor, Tensor) */
ATG_API atg_error atg_native_layer_norm_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor grad_out, atg_tensor input, const int64_t* normalized_shape,
    size_t normalized_shape_len, atg_tensor mean, atg_tensor rstd, atg_tensor weight /* or None */,
    atg_tensor bias /* or None */, const bool* output_mask, size_t output_mask_len);

/** aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) ->
 *     Tensor */
ATG_API atg_error atg_rms_norm(atg_tensor* result, atg_tensor input,
    const int64_t* normalized_shape, size_t normalized_shape_len, atg_tensor weight /* or None */,
    const double* eps /* or None */);

/** aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
 *     */
ATG_API atg_error atg_nan_to_num(atg_tensor* result, atg_tensor self,
    const double* nan /* or None */, const double* posinf /* or None */,
    const double* neginf /* or None */);

/** aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_nan_to_num_(atg_tensor* result, atg_tensor self,
    const double* nan /* or None */, const double* posinf /* or None */,
    const double* neginf /* or None */);

/** aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nan_to_num_out(atg_tensor* result, atg_tensor self,
    const double* nan /* or None */, const double* posinf /* or None */,
    const double* neginf /* or None */, atg_tensor out);

/** aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor */
ATG_API atg_error atg_linear(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */);

/** aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) ->
 *     (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_linear_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor self, atg_tensor grad_output, atg_tensor weight,
    const bool* output_mask, size_t output_mask_len);

/** aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linear_out(atg_tensor* result, atg_tensor input, atg_tensor weight,
    atg_tensor bias /* or None */, atg_tensor out);

/** aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_ldexp(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_ldexp_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ldexp_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_linspace(atg_tensor* result, const atg_scalar* start, const atg_scalar* end,
    int64_t steps, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_linspace_tensor_tensor(atg_tensor* result, atg_tensor start, atg_tensor end,
    int64_t steps, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_linspace_tensor_scalar(atg_tensor* result, atg_tensor start,
    const atg_scalar* end, int64_t steps, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_linspace_scalar_tensor(atg_tensor* result, const atg_scalar* start,
    atg_tensor end, int64_t steps, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linspace_out(atg_tensor* result, const atg_scalar* start,
    const atg_scalar* end, int64_t steps, atg_tensor out);

/** aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linspace_tensor_tensor_out(atg_tensor* result, atg_tensor start,
    atg_tensor end, int64_t steps, atg_tensor out);

/** aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linspace_tensor_scalar_out(atg_tensor* result, atg_tensor start,
    const atg_scalar* end, int64_t steps, atg_tensor out);

/** aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linspace_scalar_tensor_out(atg_tensor* result, const atg_scalar* start,
    atg_tensor end, int64_t steps, atg_tensor out);

/** aten::log(Tensor self) -> Tensor */
ATG_API atg_error atg_log(atg_tensor* result, atg_tensor self);

/** aten::log_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_log_(atg_tensor* result, atg_tensor self);

/** aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_log_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::log10(Tensor self) -> Tensor */
ATG_API atg_error atg_log10(atg_tensor* result, atg_tensor self);

/** aten::log10_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_log10_(atg_tensor* result, atg_tensor self);

/** aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_log10_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::log1p(Tensor self) -> Tensor */
ATG_API atg_error atg_log1p(atg_tensor* result, atg_tensor self);

/** aten::log1p_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_log1p_(atg_tensor* result, atg_tensor self);

/** aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_log1p_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::log2(Tensor self) -> Tensor */
ATG_API atg_error atg_log2(atg_tensor* result, atg_tensor self);

/** aten::log2_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_log2_(atg_tensor* result, atg_tensor self);

/** aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_log2_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logaddexp_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::logaddexp(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_logaddexp(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logaddexp2_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::logaddexp2(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_logaddexp2(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_xlogy(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_xlogy_scalar_self(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_xlogy_scalar_other(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_xlogy_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_xlogy_scalar_other_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_xlogy_outtensor(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_xlogy_outscalar_self(atg_tensor* result, const atg_scalar* self,
    atg_tensor other, atg_tensor out);

/** aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_xlogy_outscalar_other(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_logspace(atg_tensor* result, const atg_scalar* start, const atg_scalar* end,
    int64_t steps, double base, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
ATG_API atg_error atg_logspace_tensor_tensor(atg_tensor* result, atg_tensor start, atg_tensor end,
    int64_t steps, double base, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
ATG_API atg_error atg_logspace_tensor_scalar(atg_tensor* result, atg_tensor start,
    const atg_scalar* end, int64_t steps, double base, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
ATG_API atg_error atg_logspace_scalar_tensor(atg_tensor* result, const atg_scalar* start,
    atg_tensor end, int64_t steps, double base, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_logspace_out(atg_tensor* result, const atg_scalar* start,
    const atg_scalar* end, int64_t steps, double base, atg_tensor out);

/** aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logspace_tensor_tensor_out(atg_tensor* result, atg_tensor start,
    atg_tensor end, int64_t steps, double base, atg_tensor out);

/** aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logspace_tensor_scalar_out(atg_tensor* result, atg_tensor start,
    const atg_scalar* end, int64_t steps, double base, atg_tensor out);

/** aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logspace_scalar_tensor_out(atg_tensor* result, const atg_scalar* start,
    atg_tensor end, int64_t steps, double base, atg_tensor out);

/** aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_log_softmax(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_log_softmax_int_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType
 *     input_dtype) -> Tensor */
ATG_API atg_error atg_internal_log_softmax_backward_data(atg_tensor* result, atg_tensor grad_output,
    atg_tensor output, int64_t dim, atg_dtype input_dtype);

/** aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
 *     input_dtype, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_internal_log_softmax_backward_data_out(atg_tensor* result,
    atg_tensor grad_output, atg_tensor output, int64_t dim, atg_dtype input_dtype, atg_tensor out);

/** aten::logcumsumexp(Tensor self, int dim) -> Tensor */
ATG_API atg_error atg_logcumsumexp(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logcumsumexp_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor out);

/** aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_logsumexp(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim);

/** aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_logsumexp_out(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim, atg_tensor out);

/** aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int
 *     reduction=Mean) -> Tensor */
ATG_API atg_error atg_margin_ranking_loss(atg_tensor* result, atg_tensor input1, atg_tensor input2,
    atg_tensor target, double margin, int64_t reduction);

/** aten::matmul(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_matmul(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
 *     */
ATG_API atg_error atg_matmul_backward(atg_tensor* result_0, atg_tensor* result_1, atg_tensor grad,
    atg_tensor self, atg_tensor other, const bool* mask, size_t mask_len);

/** aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_matmul_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::matrix_power(Tensor self, int n) -> Tensor */
ATG_API atg_error atg_matrix_power(atg_tensor* result, atg_tensor self, int64_t n);

/** aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_matrix_power_out(atg_tensor* result, atg_tensor self, int64_t n,
    atg_tensor out);

/** aten::matrix_exp(Tensor self) -> Tensor */
ATG_API atg_error atg_matrix_exp(atg_tensor* result, atg_tensor self);

/** aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor */
ATG_API atg_error atg_matrix_exp_backward(atg_tensor* result, atg_tensor self, atg_tensor grad);

/** aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max) */
ATG_API atg_error atg_aminmax(atg_tensor* result_min, atg_tensor* result_max, atg_tensor self,
    const int64_t* dim /* or None */, bool keepdim);

/** aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!)
 *     max) -> (Tensor(a!) min, Tensor(b!) max) */
ATG_API atg_error atg_aminmax_out(atg_tensor* result_min, atg_tensor* result_max, atg_tensor self,
    const int64_t* dim /* or None */, bool keepdim, atg_tensor min, atg_tensor max);

/** aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_max_dim(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim);

/** aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!)
 *     max_values) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_max_dim_max(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim, atg_tensor max, atg_tensor max_values);

/** aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes,
 *     bool keepdim) -> Tensor */
ATG_API atg_error atg_value_selecting_reduction_backward(atg_tensor* result, atg_tensor grad,
    int64_t dim, atg_tensor indices, const int64_t* sizes, size_t sizes_len, bool keepdim);

/** aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor */
ATG_API atg_error atg_amax(atg_tensor* result, atg_tensor self, const int64_t* dim /* or default */,
    size_t dim_len, bool keepdim);

/** aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_amax_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or default */, size_t dim_len, bool keepdim, atg_tensor out);

/** aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
 *     padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_max_pool1d_with_indices(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1]
 *     dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_max_pool1d(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2]
 *     dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_max_pool2d(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[],
 *     int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_max_pool2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0,
 *     int[1] dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_quantized_max_pool1d(atg_tensor* result, atg_tensor self,
    const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride /* or default */,
    size_t stride_len, const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
 *     int[2] dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_quantized_max_pool2d(atg_tensor* result, atg_tensor self,
    const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride /* or default */,
    size_t stride_len, const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
 *     int[3] dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_quantized_max_pool3d(atg_tensor* result, atg_tensor self,
    const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride /* or default */,
    size_t stride_len, const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3]
 *     dilation=1, bool ceil_mode=False) -> Tensor */
ATG_API atg_error atg_max_pool3d(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_mean(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */);

/** aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mean_dtype_out(atg_tensor* result, atg_tensor self,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
ATG_API atg_error atg_mean_dim(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */);

/** aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mean_dim_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */,
    atg_tensor out);

/** aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
ATG_API atg_error atg_nanmean(atg_tensor* result, atg_tensor self, const int64_t* dim /* or None */,
    size_t dim_len, bool keepdim, atg_dtype dtype /* or None */);

/** aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nanmean_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */,
    atg_tensor out);

/** aten::median(Tensor self) -> Tensor */
ATG_API atg_error atg_median(atg_tensor* result, atg_tensor self);

/** aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_median_dim(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim);

/** aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
 *     Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_median_dim_values(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim, atg_tensor values, atg_tensor indices);

/** aten::nanmedian(Tensor self) -> Tensor */
ATG_API atg_error atg_nanmedian(atg_tensor* result, atg_tensor self);

/** aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 *     */
ATG_API atg_error atg_nanmedian_dim(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim);

/** aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
 *     Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_nanmedian_dim_values(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim, atg_tensor values, atg_tensor indices);

/** aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_min_dim(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim);

/** aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!)
 *     min_indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_min_dim_min(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim, atg_tensor min, atg_tensor min_indices);

/** aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor */
ATG_API atg_error atg_amin(atg_tensor* result, atg_tensor self, const int64_t* dim /* or default */,
    size_t dim_len, bool keepdim);

/** aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_amin_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or default */, size_t dim_len, bool keepdim, atg_tensor out);

/** aten::mm(Tensor self, Tensor mat2) -> Tensor */
ATG_API atg_error atg_mm(atg_tensor* result, atg_tensor self, atg_tensor mat2);

/** aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mm_out(atg_tensor* result, atg_tensor self, atg_tensor mat2, atg_tensor out);

/** aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor */
ATG_API atg_error atg_mm_dtype(atg_tensor* result, atg_tensor self, atg_tensor mat2,
    atg_dtype out_dtype);

/** aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_mm_dtype_out(atg_tensor* result, atg_tensor self, atg_tensor mat2,
    atg_dtype out_dtype, atg_tensor out);

/** aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_mode(atg_tensor* result_values, atg_tensor* result_indices, atg_tensor self,
    int64_t dim, bool keepdim);

/** aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!)
 *     indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_mode_values(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool keepdim, atg_tensor values, atg_tensor indices);

/** aten::mul.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_mul(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_mul_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mul_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::mul.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_mul_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_mul_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_multiply(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_multiply_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_multiply_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_multiply_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_multiply_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::mv(Tensor self, Tensor vec) -> Tensor */
ATG_API atg_error atg_mv(atg_tensor* result, atg_tensor self, atg_tensor vec);

/** aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mv_out(atg_tensor* result, atg_tensor self, atg_tensor vec, atg_tensor out);

/** aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mvlgamma_out(atg_tensor* result, atg_tensor self, int64_t p, atg_tensor out);

/** aten::mvlgamma(Tensor self, int p) -> Tensor */
ATG_API atg_error atg_mvlgamma(atg_tensor* result, atg_tensor self, int64_t p);

/** aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!) */
ATG_API atg_error atg_mvlgamma_(atg_tensor* result, atg_tensor self, int64_t p);

/** aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor */
ATG_API atg_error atg_narrow_copy(atg_tensor* result, atg_tensor self, int64_t dim, int64_t start,
    int64_t length);

/** aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_narrow_copy_out(atg_tensor* result, atg_tensor self, int64_t dim,
    int64_t start, int64_t length, atg_tensor out);

/** aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a) */
ATG_API atg_error atg_narrow(atg_tensor* result, atg_tensor self, int64_t dim, int64_t start,
    int64_t length);

/** aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a) */
ATG_API atg_error atg_narrow_tensor(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor start, int64_t length);

/** aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
 *     Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_native_batch_norm(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor input, atg_tensor weight /* or None */,
    atg_tensor bias /* or None */, atg_tensor running_mean /* or None */,
    atg_tensor running_var /* or None */, bool training, double momentum, double eps);

/** aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
 *     Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!)
 *     save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!)) */
ATG_API atg_error atg_native_batch_norm_out(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor input, atg_tensor weight /* or None */,
    atg_tensor bias /* or None */, atg_tensor running_mean /* or None */,
    atg_tensor running_var /* or None */, bool training, double momentum, double eps,
    atg_tensor out, atg_tensor save_mean, atg_tensor save_invstd);

/** aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor) */
ATG_API atg_error atg_batch_norm_stats(atg_tensor* result_0, atg_tensor* result_1, atg_tensor input,
    double eps);

/** aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd,
 *     float eps) -> Tensor */
ATG_API atg_error atg_batch_norm_elemt(atg_tensor* result, atg_tensor input,
    atg_tensor weight /* or None */, atg_tensor bias /* or None */, atg_tensor mean,
    atg_tensor invstd, double eps);

/** aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
 *     invstd, float eps, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_batch_norm_elemt_out(atg_tensor* result, atg_tensor input,
    atg_tensor weight /* or None */, atg_tensor bias /* or None */, atg_tensor mean,
    atg_tensor invstd, double eps, atg_tensor out);

/** aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean,
 *     Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor) */
ATG_API atg_error atg_batch_norm_gather_stats(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor input, atg_tensor mean, atg_tensor invstd, atg_tensor running_mean /* or None */,
    atg_tensor running_var /* or None */, double momentum, double eps, int64_t count);

/** aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor?
 *     running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_batch_norm_gather_stats_with_counts(atg_tensor* result_0,
    atg_tensor* result_1, atg_tensor input, atg_tensor mean, atg_tensor invstd,
    atg_tensor running_mean /* or None */, atg_tensor running_var /* or None */, double momentum,
    double eps, atg_tensor counts);

/** aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor?
 *     running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float
 *     eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_native_batch_norm_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor grad_out, atg_tensor input, atg_tensor weight /* or None */,
    atg_tensor running_mean /* or None */, atg_tensor running_var /* or None */,
    atg_tensor save_mean /* or None */, atg_tensor save_invstd /* or None */, bool train,
    double eps, const bool* output_mask, size_t output_mask_len);

/** aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
 *     Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)
 *     */
ATG_API atg_error atg_batch_norm_backward_reduce(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor* result_3, atg_tensor grad_out, atg_tensor input,
    atg_tensor mean, atg_tensor invstd, atg_tensor weight /* or None */, bool input_g,
    bool weight_g, bool bias_g);

/** aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
 *     Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor */
ATG_API atg_error atg_batch_norm_backward_elemt(atg_tensor* result, atg_tensor grad_out,
    atg_tensor input, atg_tensor mean, atg_tensor invstd, atg_tensor weight /* or None */,
    atg_tensor sum_dy, atg_tensor sum_dy_xmu, atg_tensor count);

/** aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float
 *     momentum) -> (Tensor, Tensor) */
ATG_API atg_error atg_batch_norm_update_stats(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor input, atg_tensor running_mean /* or None */, atg_tensor running_var /* or None */,
    double momentum);

/** aten::is_vulkan_available() -> bool */
ATG_API atg_error atg_is_vulkan_available(bool* result);

/** aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_ones(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ones_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_tensor out);

/** aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_ones_like(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) ->
 *     Tensor */
ATG_API atg_error atg_pairwise_distance(atg_tensor* result, atg_tensor x1, atg_tensor x2, double p,
    double eps, bool keepdim);

/** aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor */
ATG_API atg_error atg_cdist(atg_tensor* result, atg_tensor x1, atg_tensor x2, double p,
    const int64_t* compute_mode /* or None */);

/** aten::pdist(Tensor self, float p=2) -> Tensor */
ATG_API atg_error atg_pdist(atg_tensor* result, atg_tensor self, double p);

/** aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor */
ATG_API atg_error atg_cosine_similarity(atg_tensor* result, atg_tensor x1, atg_tensor x2,
    int64_t dim, double eps);

/** aten::permute(Tensor(a) self, int[] dims) -> Tensor(a) */
ATG_API atg_error atg_permute(atg_tensor* result, atg_tensor self, const int64_t* dims,
    size_t dims_len);

/** aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a) */
ATG_API atg_error atg_movedim(atg_tensor* result, atg_tensor self, const int64_t* source,
    size_t source_len, const int64_t* destination, size_t destination_len);

/** aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a) */
ATG_API atg_error atg_movedim_int(atg_tensor* result, atg_tensor self, int64_t source,
    int64_t destination);

/** aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a) */
ATG_API atg_error atg_moveaxis(atg_tensor* result, atg_tensor self, const int64_t* source,
    size_t source_len, const int64_t* destination, size_t destination_len);

/** aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a) */
ATG_API atg_error atg_moveaxis_int(atg_tensor* result, atg_tensor self, int64_t source,
    int64_t destination);

/** aten::numpy_T(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_numpy_T(atg_tensor* result, atg_tensor self);

/** aten::matrix_H(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_matrix_H(atg_tensor* result, atg_tensor self);

/** aten::mT(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_mT(atg_tensor* result, atg_tensor self);

/** aten::mH(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_mH(atg_tensor* result, atg_tensor self);

/** aten::adjoint(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_adjoint(atg_tensor* result, atg_tensor self);

/** aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor */
ATG_API atg_error atg_pixel_shuffle(atg_tensor* result, atg_tensor self, int64_t upscale_factor);

/** aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor */
ATG_API atg_error atg_pixel_unshuffle(atg_tensor* result, atg_tensor self,
    int64_t downscale_factor);

/** aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor */
ATG_API atg_error atg_channel_shuffle(atg_tensor* result, atg_tensor self, int64_t groups);

/** aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor */
ATG_API atg_error atg_native_channel_shuffle(atg_tensor* result, atg_tensor self, int64_t groups);

/** aten::is_pinned(Tensor self, Device? device=None) -> bool */
ATG_API atg_error atg_is_pinned(bool* result, atg_tensor self, atg_device device /* or None */);

/** aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a) */
ATG_API atg_error atg_pin_memory(atg_tensor* result, atg_tensor self,
    atg_device device /* or None */);

/** aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor */
ATG_API atg_error atg_pinverse(atg_tensor* result, atg_tensor self, double rcond);

/** aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int
 *     reduction) -> Tensor */
ATG_API atg_error atg_poisson_nll_loss(atg_tensor* result, atg_tensor input, atg_tensor target,
    bool log_input, bool full, double eps, int64_t reduction);

/** aten::rad2deg(Tensor self) -> Tensor */
ATG_API atg_error atg_rad2deg(atg_tensor* result, atg_tensor self);

/** aten::rad2deg_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_rad2deg_(atg_tensor* result, atg_tensor self);

/** aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_rad2deg_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::deg2rad(Tensor self) -> Tensor */
ATG_API atg_error atg_deg2rad(atg_tensor* result, atg_tensor self);

/** aten::deg2rad_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_deg2rad_(atg_tensor* result, atg_tensor self);

/** aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_deg2rad_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_scalar_tensor(atg_tensor* result, const atg_scalar* s,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_rand(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_rand_generator(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_rand_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_tensor out);

/** aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_rand_generator_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_rand_like(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
ATG_API atg_error atg_rand_like_generator(atg_tensor* result, atg_tensor self,
    atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randint(atg_tensor* result, int64_t high, const int64_t* size,
    size_t size_len, atg_dtype dtype /* or default */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType?
 *     dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randint_generator(atg_tensor* result, int64_t high, const int64_t* size,
    size_t size_len, atg_generator generator /* or None */, atg_dtype dtype /* or default */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randint_low(atg_tensor* result, int64_t low, int64_t high,
    const int64_t* size, size_t size_len, atg_dtype dtype /* or default */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator,
 *     ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
ATG_API atg_error atg_randint_low_generator(atg_tensor* result, int64_t low, int64_t high,
    const int64_t* size, size_t size_len, atg_generator generator /* or None */,
    atg_dtype dtype /* or default */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_randint_out(atg_tensor* result, int64_t high, const int64_t* size,
    size_t size_len, atg_tensor out);

/** aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_randint_generator_out(atg_tensor* result, int64_t high, const int64_t* size,
    size_t size_len, atg_generator generator /* or None */, atg_tensor out);

/** aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_randint_low_out(atg_tensor* result, int64_t low, int64_t high,
    const int64_t* size, size_t size_len, atg_tensor out);

/** aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_randint_low_generator_out(atg_tensor* result, int64_t low, int64_t high,
    const int64_t* size, size_t size_len, atg_generator generator /* or None */, atg_tensor out);

/** aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_randint_like(atg_tensor* result, atg_tensor self, int64_t high,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType?
 *     dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
 *     memory_format=None) -> Tensor */
ATG_API atg_error atg_randint_like_generator(atg_tensor* result, atg_tensor self, int64_t high,
    atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
ATG_API atg_error atg_randint_like_tensor(atg_tensor* result, atg_tensor self, atg_tensor high,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
 *     MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_randint_like_tensor_generator(atg_tensor* result, atg_tensor self,
    atg_tensor high, atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
 *     memory_format=None) -> Tensor */
ATG_API atg_error atg_randint_like_low_dtype(atg_tensor* result, atg_tensor self, int64_t low,
    int64_t high, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */,
    atg_memory_format memory_format /* or None */);

/** aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator?
 *     generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_randint_like_low_generator_dtype(atg_tensor* result, atg_tensor self,
    int64_t low, int64_t high, atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randn(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randn_generator(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_randn_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_tensor out);

/** aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_randn_generator_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_randn_like(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
ATG_API atg_error atg_randn_like_generator(atg_tensor* result, atg_tensor self,
    atg_generator generator /* or None */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randperm(atg_tensor* result, int64_t n, atg_dtype dtype /* or default */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_randperm_generator(atg_tensor* result, int64_t n,
    atg_generator generator /* or None */, atg_dtype dtype /* or default */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_randperm_out(atg_tensor* result, int64_t n, atg_tensor out);

/** aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_randperm_generator_out(atg_tensor* result, int64_t n,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_range_step(atg_tensor* result, const atg_scalar* start, const atg_scalar* end,
    const atg_scalar* step /* or default */, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_range(atg_tensor* result, const atg_scalar* start, const atg_scalar* end,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_range_out(atg_tensor* result, const atg_scalar* start, const atg_scalar* end,
    atg_tensor out);

/** aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_range_step_out(atg_tensor* result, const atg_scalar* start,
    const atg_scalar* end, const atg_scalar* step /* or default */, atg_tensor out);

/** aten::ravel(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_ravel(atg_tensor* result, atg_tensor self);

/** aten::reciprocal(Tensor self) -> Tensor */
ATG_API atg_error atg_reciprocal(atg_tensor* result, atg_tensor self);

/** aten::reciprocal_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_reciprocal_(atg_tensor* result, atg_tensor self);

/** aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_reciprocal_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::neg(Tensor self) -> Tensor */
ATG_API atg_error atg_neg(atg_tensor* result, atg_tensor self);

/** aten::neg_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_neg_(atg_tensor* result, atg_tensor self);

/** aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_neg_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::negative(Tensor self) -> Tensor */
ATG_API atg_error atg_negative(atg_tensor* result, atg_tensor self);

/** aten::negative_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_negative_(atg_tensor* result, atg_tensor self);

/** aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_negative_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::repeat(Tensor self, SymInt[] repeats) -> Tensor */
ATG_API atg_error atg_repeat(atg_tensor* result, atg_tensor self, const int64_t* repeats,
    size_t repeats_len);

/** aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor */
ATG_API atg_error atg_repeat_interleave_indices(atg_tensor* result, atg_tensor repeats,
    const int64_t* output_size /* or None */);

/** aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt?
 *     output_size=None) -> Tensor */
ATG_API atg_error atg_repeat_interleave(atg_tensor* result, atg_tensor self, atg_tensor repeats,
    const int64_t* dim /* or None */, const int64_t* output_size /* or None */);

/** aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt?
 *     output_size=None) -> Tensor */
ATG_API atg_error atg_repeat_interleave_self_int(atg_tensor* result, atg_tensor self,
    int64_t repeats, const int64_t* dim /* or None */, const int64_t* output_size /* or None */);

/** aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a) */
ATG_API atg_error atg_reshape(atg_tensor* result, atg_tensor self, const int64_t* shape,
    size_t shape_len);

/** aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a) */
ATG_API atg_error atg_reshape_as(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::round(Tensor self) -> Tensor */
ATG_API atg_error atg_round(atg_tensor* result, atg_tensor self);

/** aten::round_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_round_(atg_tensor* result, atg_tensor self);

/** aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_round_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::round.decimals(Tensor self, *, int decimals) -> Tensor */
ATG_API atg_error atg_round_decimals(atg_tensor* result, atg_tensor self, int64_t decimals);

/** aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!) */
ATG_API atg_error atg_round_decimals_(atg_tensor* result, atg_tensor self, int64_t decimals);

/** aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_round_decimals_out(atg_tensor* result, atg_tensor self, int64_t decimals,
    atg_tensor out);

/** aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
 *     training=False, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_rrelu(atg_tensor* result, atg_tensor self,
    const atg_scalar* lower /* or default */, const atg_scalar* upper /* or default */,
    bool training, atg_generator generator /* or None */);

/** aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
 *     training=False, Generator? generator=None) -> Tensor(a!) */
ATG_API atg_error atg_rrelu_(atg_tensor* result, atg_tensor self,
    const atg_scalar* lower /* or default */, const atg_scalar* upper /* or default */,
    bool training, atg_generator generator /* or None */);

/** aten::relu(Tensor self) -> Tensor */
ATG_API atg_error atg_relu(atg_tensor* result, atg_tensor self);

/** aten::relu_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_relu_(atg_tensor* result, atg_tensor self);

/** aten::relu6(Tensor self) -> Tensor */
ATG_API atg_error atg_relu6(atg_tensor* result, atg_tensor self);

/** aten::relu6_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_relu6_(atg_tensor* result, atg_tensor self);

/** aten::prelu(Tensor self, Tensor weight) -> Tensor */
ATG_API atg_error atg_prelu(atg_tensor* result, atg_tensor self, atg_tensor weight);

/** aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
 *     */
ATG_API atg_error atg_internal_prelu_kernel_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor grad_output, atg_tensor self, atg_tensor weight);

/** aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_gelu_out(atg_tensor* result, atg_tensor self,
    const char* approximate /* or default */, atg_tensor out);

/** aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!) */
ATG_API atg_error atg_gelu_(atg_tensor* result, atg_tensor self,
    const char* approximate /* or default */);

/** aten::gelu(Tensor self, *, str approximate='none') -> Tensor */
ATG_API atg_error atg_gelu(atg_tensor* result, atg_tensor self,
    const char* approximate /* or default */);

/** aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none',
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_gelu_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const char* approximate /* or default */, atg_tensor grad_input);

/** aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor */
ATG_API atg_error atg_gelu_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    const char* approximate /* or default */);

/** aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor */
ATG_API atg_error atg_infinitely_differentiable_gelu_backward(atg_tensor* result, atg_tensor grad,
    atg_tensor self);

/** aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_hardshrink_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* lambd /* or default */, atg_tensor out);

/** aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor */
ATG_API atg_error atg_hardshrink(atg_tensor* result, atg_tensor self,
    const atg_scalar* lambd /* or default */);

/** aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
ATG_API atg_error atg_hardshrink_backward_grad_input(atg_tensor* result, atg_tensor grad_out,
    atg_tensor self, const atg_scalar* lambd, atg_tensor grad_input);

/** aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor */
ATG_API atg_error atg_hardshrink_backward(atg_tensor* result, atg_tensor grad_out, atg_tensor self,
    const atg_scalar* lambd);

/** aten::rsqrt(Tensor self) -> Tensor */
ATG_API atg_error atg_rsqrt(atg_tensor* result, atg_tensor self);

/** aten::rsqrt_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_rsqrt_(atg_tensor* result, atg_tensor self);

/** aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_rsqrt_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a) */
ATG_API atg_error atg_select(atg_tensor* result, atg_tensor self, int64_t dim, int64_t index);

/** aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
 *     */
ATG_API atg_error atg_select_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* input_sizes, size_t input_sizes_len, int64_t dim, int64_t index);

/** aten::selu(Tensor self) -> Tensor */
ATG_API atg_error atg_selu(atg_tensor* result, atg_tensor self);

/** aten::selu_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_selu_(atg_tensor* result, atg_tensor self);

/** aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor */
ATG_API atg_error atg_celu(atg_tensor* result, atg_tensor self,
    const atg_scalar* alpha /* or default */);

/** aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!) */
ATG_API atg_error atg_celu_(atg_tensor* result, atg_tensor self,
    const atg_scalar* alpha /* or default */);

/** aten::silu(Tensor self) -> Tensor */
ATG_API atg_error atg_silu(atg_tensor* result, atg_tensor self);

/** aten::silu_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_silu_(atg_tensor* result, atg_tensor self);

/** aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_silu_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
ATG_API atg_error atg_silu_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor grad_input);

/** aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor */
ATG_API atg_error atg_silu_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self);

/** aten::mish(Tensor self) -> Tensor */
ATG_API atg_error atg_mish(atg_tensor* result, atg_tensor self);

/** aten::mish_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_mish_(atg_tensor* result, atg_tensor self);

/** aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_mish_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor */
ATG_API atg_error atg_mish_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self);

/** aten::sigmoid(Tensor self) -> Tensor */
ATG_API atg_error atg_sigmoid(atg_tensor* result, atg_tensor self);

/** aten::sigmoid_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sigmoid_(atg_tensor* result, atg_tensor self);

/** aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sigmoid_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::logit(Tensor self, float? eps=None) -> Tensor */
ATG_API atg_error atg_logit(atg_tensor* result, atg_tensor self, const double* eps /* or None */);

/** aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!) */
ATG_API atg_error atg_logit_(atg_tensor* result, atg_tensor self, const double* eps /* or None */);

/** aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_logit_out(atg_tensor* result, atg_tensor self,
    const double* eps /* or None */, atg_tensor out);

/** aten::sin(Tensor self) -> Tensor */
ATG_API atg_error atg_sin(atg_tensor* result, atg_tensor self);

/** aten::sin_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sin_(atg_tensor* result, atg_tensor self);

/** aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sin_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::sinc(Tensor self) -> Tensor */
ATG_API atg_error atg_sinc(atg_tensor* result, atg_tensor self);

/** aten::sinc_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sinc_(atg_tensor* result, atg_tensor self);

/** aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sinc_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::sinh(Tensor self) -> Tensor */
ATG_API atg_error atg_sinh(atg_tensor* result, atg_tensor self);

/** aten::sinh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sinh_(atg_tensor* result, atg_tensor self);

/** aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sinh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::detach(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_detach(atg_tensor* result, atg_tensor self);

/** aten::detach_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_detach_(atg_tensor* result, atg_tensor self);

/** aten::size.int(Tensor self, int dim) -> int */
ATG_API atg_error atg_size(int64_t* result, atg_tensor self, int64_t dim);

/** aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
 *     step=1) -> Tensor(a) */
ATG_API atg_error atg_slice(atg_tensor* result, atg_tensor self, int64_t dim,
    const int64_t* start /* or None */, const int64_t* end /* or None */, int64_t step);

/** aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt
 *     end, SymInt step) -> Tensor */
ATG_API atg_error atg_slice_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* input_sizes, size_t input_sizes_len, int64_t dim, int64_t start, int64_t end,
    int64_t step);

/** aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None,
 *     SymInt step=1) -> Tensor(a) */
ATG_API atg_error atg_slice_inverse(atg_tensor* result, atg_tensor self, atg_tensor src,
    int64_t dim, const int64_t* start /* or None */, const int64_t* end /* or None */,
    int64_t step);

/** aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None,
 *     SymInt step=1) -> Tensor */
ATG_API atg_error atg_slice_scatter(atg_tensor* result, atg_tensor self, atg_tensor src,
    int64_t dim, const int64_t* start /* or None */, const int64_t* end /* or None */,
    int64_t step);

/** aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor */
ATG_API atg_error atg_select_scatter(atg_tensor* result, atg_tensor self, atg_tensor src,
    int64_t dim, int64_t index);

/** aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
 *     */
ATG_API atg_error atg_diagonal_scatter(atg_tensor* result, atg_tensor self, atg_tensor src,
    int64_t offset, int64_t dim1, int64_t dim2);

/** aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt?
 *     storage_offset=None) -> Tensor */
ATG_API atg_error atg_as_strided_scatter(atg_tensor* result, atg_tensor self, atg_tensor src,
    const int64_t* size, size_t size_len, const int64_t* stride, size_t stride_len,
    const int64_t* storage_offset /* or None */);

/** aten::smm(Tensor self, Tensor mat2) -> Tensor */
ATG_API atg_error atg_smm(atg_tensor* result, atg_tensor self, atg_tensor mat2);

/** aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_softmax(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_softmax_int_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype)
 *     -> Tensor */
ATG_API atg_error atg_internal_softmax_backward_data(atg_tensor* result, atg_tensor grad_output,
    atg_tensor output, int64_t dim, atg_dtype input_dtype);

/** aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
 *     input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_internal_softmax_backward_data_out(atg_tensor* result, atg_tensor grad_output,
    atg_tensor output, int64_t dim, atg_dtype input_dtype, atg_tensor grad_input);

/** aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[] */
ATG_API atg_error atg_unsafe_split(atg_tensor_list* result, atg_tensor self, int64_t split_size,
    int64_t dim);

/** aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_split(atg_tensor_list* result, atg_tensor self, int64_t split_size,
    int64_t dim);

/** aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_split_sizes(atg_tensor_list* result, atg_tensor self,
    const int64_t* split_size, size_t split_size_len, int64_t dim);

/** aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[] */
ATG_API atg_error atg_unsafe_split_with_sizes(atg_tensor_list* result, atg_tensor self,
    const int64_t* split_sizes, size_t split_sizes_len, int64_t dim);

/** aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_split_with_sizes(atg_tensor_list* result, atg_tensor self,
    const int64_t* split_sizes, size_t split_sizes_len, int64_t dim);

/** aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[] */
ATG_API atg_error atg_hsplit(atg_tensor_list* result, atg_tensor self, int64_t sections);

/** aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[] */
ATG_API atg_error atg_hsplit_array(atg_tensor_list* result, atg_tensor self, const int64_t* indices,
    size_t indices_len);

/** aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[] */
ATG_API atg_error atg_vsplit(atg_tensor_list* result, atg_tensor self, int64_t sections);

/** aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[] */
ATG_API atg_error atg_vsplit_array(atg_tensor_list* result, atg_tensor self, const int64_t* indices,
    size_t indices_len);

/** aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[] */
ATG_API atg_error atg_dsplit(atg_tensor_list* result, atg_tensor self, int64_t sections);

/** aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[] */
ATG_API atg_error atg_dsplit_array(atg_tensor_list* result, atg_tensor self, const int64_t* indices,
    size_t indices_len);

/** aten::squeeze(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_squeeze(atg_tensor* result, atg_tensor self);

/** aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a) */
ATG_API atg_error atg_squeeze_dim(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a) */
ATG_API atg_error atg_squeeze_dims(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len);

/** aten::squeeze_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_squeeze_(atg_tensor* result, atg_tensor self);

/** aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!) */
ATG_API atg_error atg_squeeze_dim_(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!) */
ATG_API atg_error atg_squeeze_dims_(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len);

/** aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor */
ATG_API atg_error atg_sspaddmm(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sspaddmm_out(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::stack(Tensor[] tensors, int dim=0) -> Tensor */
ATG_API atg_error atg_stack(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim);

/** aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_stack_out(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    int64_t dim, atg_tensor out);

/** aten::hstack(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_hstack(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len);

/** aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_hstack_out(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    atg_tensor out);

/** aten::vstack(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_vstack(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len);

/** aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_vstack_out(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    atg_tensor out);

/** aten::dstack(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_dstack(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len);

/** aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_dstack_out(atg_tensor* result, const atg_tensor* tensors, size_t tensors_len,
    atg_tensor out);

/** aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
 *     window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool?
 *     align_to_window=None) -> Tensor */
ATG_API atg_error atg_stft(atg_tensor* result, atg_tensor self, int64_t n_fft,
    const int64_t* hop_length /* or None */, const int64_t* win_length /* or None */,
    atg_tensor window /* or None */, bool normalized, const bool* onesided /* or None */,
    const bool* return_complex /* or None */, const bool* align_to_window /* or None */);

/** aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
 *     window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool?
 *     onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor */
ATG_API atg_error atg_stft_center(atg_tensor* result, atg_tensor self, int64_t n_fft,
    const int64_t* hop_length /* or None */, const int64_t* win_length /* or None */,
    atg_tensor window /* or None */, bool center, const char* pad_mode /* or default */,
    bool normalized, const bool* onesided /* or None */, const bool* return_complex /* or None */,
    const bool* align_to_window /* or None */);

/** aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
 *     window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None,
 *     bool return_complex=False) -> Tensor */
ATG_API atg_error atg_istft(atg_tensor* result, atg_tensor self, int64_t n_fft,
    const int64_t* hop_length /* or None */, const int64_t* win_length /* or None */,
    atg_tensor window /* or None */, bool center, bool normalized,
    const bool* onesided /* or None */, const int64_t* length /* or None */, bool return_complex);

/** aten::stride.int(Tensor self, int dim) -> int */
ATG_API atg_error atg_stride(int64_t* result, atg_tensor self, int64_t dim);

/** aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_sum(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */);

/** aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None)
 *     -> Tensor */
ATG_API atg_error atg_sum_dim_intlist(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */);

/** aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sum_intlist_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */,
    atg_tensor out);

/** aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
ATG_API atg_error atg_nansum(atg_tensor* result, atg_tensor self, const int64_t* dim /* or None */,
    size_t dim_len, bool keepdim, atg_dtype dtype /* or None */);

/** aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nansum_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */,
    atg_tensor out);

/** aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor */
ATG_API atg_error atg_hash_tensor(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or default */, size_t dim_len, bool keepdim, int64_t mode);

/** aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_hash_tensor_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or default */, size_t dim_len, bool keepdim, int64_t mode,
    atg_tensor out);

/** aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor */
ATG_API atg_error atg_sum_to_size(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len);

/** aten::sqrt(Tensor self) -> Tensor */
ATG_API atg_error atg_sqrt(atg_tensor* result, atg_tensor self);

/** aten::sqrt_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sqrt_(atg_tensor* result, atg_tensor self);

/** aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sqrt_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::square(Tensor self) -> Tensor */
ATG_API atg_error atg_square(atg_tensor* result, atg_tensor self);

/** aten::square_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_square_(atg_tensor* result, atg_tensor self);

/** aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_square_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::std(Tensor self, bool unbiased=True) -> Tensor */
ATG_API atg_error atg_std(atg_tensor* result, atg_tensor self, bool unbiased);

/** aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_std_dim(atg_tensor* result, atg_tensor self, const int64_t* dim /* or None */,
    size_t dim_len, bool unbiased, bool keepdim);

/** aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> Tensor */
ATG_API atg_error atg_std_correction(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, const atg_scalar* correction /* or None */,
    bool keepdim);

/** aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor) */
ATG_API atg_error atg_std_mean(atg_tensor* result_0, atg_tensor* result_1, atg_tensor self,
    bool unbiased);

/** aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_std_mean_dim(atg_tensor* result_0, atg_tensor* result_1, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool unbiased, bool keepdim);

/** aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_std_mean_correction(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* dim /* or None */, size_t dim_len,
    const atg_scalar* correction /* or None */, bool keepdim);

/** aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_std_dim_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool unbiased, bool keepdim, atg_tensor out);

/** aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_std_correction_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, const atg_scalar* correction /* or None */,
    bool keepdim, atg_tensor out);

/** aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_prod(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */);

/** aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
ATG_API atg_error atg_prod_dim_int(atg_tensor* result, atg_tensor self, int64_t dim, bool keepdim,
    atg_dtype dtype /* or None */);

/** aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_prod_int_out(atg_tensor* result, atg_tensor self, int64_t dim, bool keepdim,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::t(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_t(atg_tensor* result, atg_tensor self);

/** aten::t_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_t_(atg_tensor* result, atg_tensor self);

/** aten::tan(Tensor self) -> Tensor */
ATG_API atg_error atg_tan(atg_tensor* result, atg_tensor self);

/** aten::tan_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_tan_(atg_tensor* result, atg_tensor self);

/** aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_tan_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::tanh(Tensor self) -> Tensor */
ATG_API atg_error atg_tanh(atg_tensor* result, atg_tensor self);

/** aten::tanh_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_tanh_(atg_tensor* result, atg_tensor self);

/** aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_tanh_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor */
ATG_API atg_error atg_tensordot(atg_tensor* result, atg_tensor self, atg_tensor other,
    const int64_t* dims_self, size_t dims_self_len, const int64_t* dims_other,
    size_t dims_other_len);

/** aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_tensordot_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    const int64_t* dims_self, size_t dims_self_len, const int64_t* dims_other,
    size_t dims_other_len, atg_tensor out);

/** aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor */
ATG_API atg_error atg_threshold(atg_tensor* result, atg_tensor self, const atg_scalar* threshold,
    const atg_scalar* value);

/** aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!) */
ATG_API atg_error atg_threshold_(atg_tensor* result, atg_tensor self, const atg_scalar* threshold,
    const atg_scalar* value);

/** aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_threshold_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* threshold, const atg_scalar* value, atg_tensor out);

/** aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_threshold_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* threshold, atg_tensor grad_input);

/** aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor */
ATG_API atg_error atg_threshold_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* threshold);

/** aten::tile(Tensor self, SymInt[] dims) -> Tensor */
ATG_API atg_error atg_tile(atg_tensor* result, atg_tensor self, const int64_t* dims,
    size_t dims_len);

/** aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a) */
ATG_API atg_error atg_transpose(atg_tensor* result, atg_tensor self, int64_t dim0, int64_t dim1);

/** aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!) */
ATG_API atg_error atg_transpose_(atg_tensor* result, atg_tensor self, int64_t dim0, int64_t dim1);

/** aten::one_hot(Tensor self, int num_classes=-1) -> Tensor */
ATG_API atg_error atg_one_hot(atg_tensor* result, atg_tensor self, int64_t num_classes);

/** aten::flip(Tensor self, int[] dims) -> Tensor */
ATG_API atg_error atg_flip(atg_tensor* result, atg_tensor self, const int64_t* dims,
    size_t dims_len);

/** aten::fliplr(Tensor self) -> Tensor */
ATG_API atg_error atg_fliplr(atg_tensor* result, atg_tensor self);

/** aten::flipud(Tensor self) -> Tensor */
ATG_API atg_error atg_flipud(atg_tensor* result, atg_tensor self);

/** aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor */
ATG_API atg_error atg_roll(atg_tensor* result, atg_tensor self, const int64_t* shifts,
    size_t shifts_len, const int64_t* dims /* or default */, size_t dims_len);

/** aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor */
ATG_API atg_error atg_rot90(atg_tensor* result, atg_tensor self, int64_t k,
    const int64_t* dims /* or default */, size_t dims_len);

/** aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor */
ATG_API atg_error atg_trapezoid(atg_tensor* result, atg_tensor y, atg_tensor x, int64_t dim);

/** aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor */
ATG_API atg_error atg_trapezoid_dx(atg_tensor* result, atg_tensor y,
    const atg_scalar* dx /* or default */, int64_t dim);

/** aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor */
ATG_API atg_error atg_trapz(atg_tensor* result, atg_tensor y, atg_tensor x, int64_t dim);

/** aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor */
ATG_API atg_error atg_trapz_dx(atg_tensor* result, atg_tensor y, double dx, int64_t dim);

/** aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0,
 *     float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_triplet_margin_loss(atg_tensor* result, atg_tensor anchor,
    atg_tensor positive, atg_tensor negative, double margin, double p, double eps, bool swap,
    int64_t reduction);

/** aten::trunc(Tensor self) -> Tensor */
ATG_API atg_error atg_trunc(atg_tensor* result, atg_tensor self);

/** aten::trunc_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_trunc_(atg_tensor* result, atg_tensor self);

/** aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_trunc_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::fix(Tensor self) -> Tensor */
ATG_API atg_error atg_fix(atg_tensor* result, atg_tensor self);

/** aten::fix_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_fix_(atg_tensor* result, atg_tensor self);

/** aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fix_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::type_as(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_type_as(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
 *     return_counts=False) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_unique_dim(atg_tensor* result_0, atg_tensor* result_1, atg_tensor* result_2,
    atg_tensor self, int64_t dim, bool sorted, bool return_inverse, bool return_counts);

/** aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int?
 *     dim=None) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_unique_consecutive(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor self, bool return_inverse, bool return_counts,
    const int64_t* dim /* or None */);

/** aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool
 *     return_counts=False) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_unique_dim_consecutive(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor self, int64_t dim, bool return_inverse, bool return_counts);

/** aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a) */
ATG_API atg_error atg_unsqueeze(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!) */
ATG_API atg_error atg_unsqueeze_(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor */
ATG_API atg_error atg_vander(atg_tensor* result, atg_tensor x, const int64_t* N /* or None */,
    bool increasing);

/** aten::var(Tensor self, bool unbiased=True) -> Tensor */
ATG_API atg_error atg_var(atg_tensor* result, atg_tensor self, bool unbiased);

/** aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_var_dim(atg_tensor* result, atg_tensor self, const int64_t* dim /* or None */,
    size_t dim_len, bool unbiased, bool keepdim);

/** aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> Tensor */
ATG_API atg_error atg_var_correction(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, const atg_scalar* correction /* or None */,
    bool keepdim);

/** aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_var_dim_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool unbiased, bool keepdim, atg_tensor out);

/** aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_var_correction_out(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, const atg_scalar* correction /* or None */,
    bool keepdim, atg_tensor out);

/** aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor) */
ATG_API atg_error atg_var_mean(atg_tensor* result_0, atg_tensor* result_1, atg_tensor self,
    bool unbiased);

/** aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_var_mean_dim(atg_tensor* result_0, atg_tensor* result_1, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len, bool unbiased, bool keepdim);

/** aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_var_mean_correction(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* dim /* or None */, size_t dim_len,
    const atg_scalar* correction /* or None */, bool keepdim);

/** aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a) */
ATG_API atg_error atg_view_as(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_where_self(atg_tensor* result, atg_tensor condition, atg_tensor self,
    atg_tensor other);

/** aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_where_self_out(atg_tensor* result, atg_tensor condition, atg_tensor self,
    atg_tensor other, atg_tensor out);

/** aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_where_scalarself(atg_tensor* result, atg_tensor condition,
    const atg_scalar* self, atg_tensor other);

/** aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_where_scalarother(atg_tensor* result, atg_tensor condition, atg_tensor self,
    const atg_scalar* other);

/** aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor */
ATG_API atg_error atg_where_scalar(atg_tensor* result, atg_tensor condition, const atg_scalar* self,
    const atg_scalar* other);

/** aten::where(Tensor condition) -> Tensor[] */
ATG_API atg_error atg_where(atg_tensor_list* result, atg_tensor condition);

/** aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor */
ATG_API atg_error atg_norm_except_dim(atg_tensor* result, atg_tensor v, int64_t pow, int64_t dim);

/** aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor) */
ATG_API atg_error atg_internal_weight_norm_interface(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor v, atg_tensor g, int64_t dim);

/** aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor
 *     saved_norms, int dim) -> (Tensor, Tensor) */
ATG_API atg_error atg_internal_weight_norm_interface_backward(atg_tensor* result_0,
    atg_tensor* result_1, atg_tensor grad_w, atg_tensor saved_v, atg_tensor saved_g,
    atg_tensor saved_norms, int64_t dim);

/** aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_zeros(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_zeros_out(atg_tensor* result, const int64_t* size, size_t size_len,
    atg_tensor out);

/** aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_zeros_like(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, atg_memory_format memory_format /* or None */);

/** aten::poisson(Tensor self, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_poisson(atg_tensor* result, atg_tensor self,
    atg_generator generator /* or None */);

/** aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_binomial(atg_tensor* result, atg_tensor count, atg_tensor prob,
    atg_generator generator /* or None */);

/** aten::native_norm(Tensor self, Scalar p=2) -> Tensor */
ATG_API atg_error atg_native_norm(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or default */);

/** aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim,
 *     ScalarType? dtype) -> Tensor */
ATG_API atg_error atg_native_norm_scalaropt_dim_dtype(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, const int64_t* dim, size_t dim_len, bool keepdim,
    atg_dtype dtype /* or None */);

/** aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean,
 *     Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3]
 *     output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_batch_norm_backward(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor* result_2, atg_tensor grad_out, atg_tensor input, atg_tensor weight,
    atg_tensor running_mean /* or None */, atg_tensor running_var /* or None */,
    atg_tensor save_mean /* or None */, atg_tensor save_var /* or None */, bool update, double eps,
    const bool* output_mask, size_t output_mask_len, atg_tensor reserve);

/** aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor */
ATG_API atg_error atg_norm_dtype(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, atg_dtype dtype);

/** aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor */
ATG_API atg_error atg_norm(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or default */);

/** aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType
 *     dtype) -> Tensor */
ATG_API atg_error atg_norm_dim_dtype(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, const int64_t* dim, size_t dim_len, bool keepdim,
    atg_dtype dtype);

/** aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_norm_dim(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, const int64_t* dim, size_t dim_len, bool keepdim);

/** aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_norm_dim_dtype_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, const int64_t* dim, size_t dim_len, bool keepdim,
    atg_dtype dtype, atg_tensor out);

/** aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_norm_dim_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, const int64_t* dim, size_t dim_len, bool keepdim,
    atg_tensor out);

/** aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent) */
ATG_API atg_error atg_frexp(atg_tensor* result_mantissa, atg_tensor* result_exponent,
    atg_tensor self);

/** aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!)
 *     mantissa, Tensor(b!) exponent) */
ATG_API atg_error atg_frexp_tensor_out(atg_tensor* result_mantissa, atg_tensor* result_exponent,
    atg_tensor self, atg_tensor mantissa, atg_tensor exponent);

/** aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_frobenius_norm(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim);

/** aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_frobenius_norm_out(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim, atg_tensor out);

/** aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_nuclear_norm(atg_tensor* result, atg_tensor self, bool keepdim);

/** aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nuclear_norm_out(atg_tensor* result, atg_tensor self, bool keepdim,
    atg_tensor out);

/** aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_nuclear_norm_dim(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim);

/** aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_nuclear_norm_dim_out(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim, atg_tensor out);

/** aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor */
ATG_API atg_error atg_clone(atg_tensor* result, atg_tensor self,
    atg_memory_format memory_format /* or None */);

/** aten::positive(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_positive(atg_tensor* result, atg_tensor self);

/** aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_resize_as_(atg_tensor* result, atg_tensor self, atg_tensor the_template,
    atg_memory_format memory_format /* or None */);

/** aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!) */
ATG_API atg_error atg_resize_as_sparse_(atg_tensor* result, atg_tensor self,
    atg_tensor the_template);

/** aten::zero_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_zero_(atg_tensor* result, atg_tensor self);

/** aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sub_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_sub(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!) */
ATG_API atg_error atg_sub_(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_sub_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!) */
ATG_API atg_error atg_sub_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_subtract_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_subtract(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!) */
ATG_API atg_error atg_subtract_(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_subtract_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!) */
ATG_API atg_error atg_subtract_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_rsub(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* alpha /* or default */);

/** aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_heaviside_out(atg_tensor* result, atg_tensor self, atg_tensor values,
    atg_tensor out);

/** aten::heaviside(Tensor self, Tensor values) -> Tensor */
ATG_API atg_error atg_heaviside(atg_tensor* result, atg_tensor self, atg_tensor values);

/** aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!) */
ATG_API atg_error atg_heaviside_(atg_tensor* result, atg_tensor self, atg_tensor values);

/** aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_rsub_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    const atg_scalar* alpha /* or default */);

/** aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
 *     alpha=1, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sparse_sampled_addmm_out(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
 *     alpha=1) -> Tensor */
ATG_API atg_error atg_sparse_sampled_addmm(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_addmm_out(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 *     */
ATG_API atg_error atg_addmm(atg_tensor* result, atg_tensor self, atg_tensor mat1, atg_tensor mat2,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */);

/** aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1,
 *     Scalar alpha=1) -> Tensor */
ATG_API atg_error atg_addmm_dtype(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, atg_dtype out_dtype, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar
 *     beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_addmm_dtype_out(atg_tensor* result, atg_tensor self, atg_tensor mat1,
    atg_tensor mat2, atg_dtype out_dtype, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor(a!) */
ATG_API atg_error atg_addmm_(atg_tensor* result, atg_tensor self, atg_tensor mat1, atg_tensor mat2,
    const atg_scalar* beta /* or default */, const atg_scalar* alpha /* or default */);

/** aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor
 *     plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_compressed_tensor(atg_tensor* result, atg_tensor compressed_indices,
    atg_tensor plain_indices, atg_tensor values, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_csr_tensor(atg_tensor* result, atg_tensor crow_indices,
    atg_tensor col_indices, atg_tensor values, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_csc_tensor(atg_tensor* result, atg_tensor ccol_indices,
    atg_tensor row_indices, atg_tensor values, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_bsr_tensor(atg_tensor* result, atg_tensor crow_indices,
    atg_tensor col_indices, atg_tensor values, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_bsc_tensor(atg_tensor* result, atg_tensor ccol_indices,
    atg_tensor row_indices, atg_tensor values, const int64_t* size, size_t size_len,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices,
 *     Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_compressed_tensor_comp_plain_value(atg_tensor* result,
    atg_tensor compressed_indices, atg_tensor plain_indices, atg_tensor values,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
ATG_API atg_error atg_sparse_csr_tensor_crow_col_value(atg_tensor* result, atg_tensor crow_indices,
    atg_tensor col_indices, atg_tensor values, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
ATG_API atg_error atg_sparse_csc_tensor_ccol_row_value(atg_tensor* result, atg_tensor ccol_indices,
    atg_tensor row_indices, atg_tensor values, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
ATG_API atg_error atg_sparse_bsr_tensor_crow_col_value(atg_tensor* result, atg_tensor crow_indices,
    atg_tensor col_indices, atg_tensor values, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
ATG_API atg_error atg_sparse_bsc_tensor_ccol_row_value(atg_tensor* result, atg_tensor ccol_indices,
    atg_tensor row_indices, atg_tensor values, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or default */);

/** aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=False) -> Tensor */
ATG_API atg_error atg_sparse_coo_tensor_empty(atg_tensor* result, const int64_t* size,
    size_t size_len, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or default */);

/** aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) ->
 *     Tensor */
ATG_API atg_error atg_sparse_coo_tensor_indices(atg_tensor* result, atg_tensor indices,
    atg_tensor values, atg_dtype dtype /* or None */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */,
    const bool* is_coalesced /* or None */);

/** aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType?
 *     dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool?
 *     is_coalesced=None) -> Tensor */
ATG_API atg_error atg_sparse_coo_tensor(atg_tensor* result, atg_tensor indices, atg_tensor values,
    const int64_t* size, size_t size_len, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, const bool* is_coalesced /* or None */);

/** aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
 *     */
ATG_API atg_error atg_sparse_resize_(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, int64_t sparse_dim, int64_t dense_dim);

/** aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) ->
 *     Tensor(a!) */
ATG_API atg_error atg_sparse_resize_and_clear_(atg_tensor* result, atg_tensor self,
    const int64_t* size, size_t size_len, int64_t sparse_dim, int64_t dense_dim);

/** aten::sparse_mask(Tensor self, Tensor mask) -> Tensor */
ATG_API atg_error atg_sparse_mask(atg_tensor* result, atg_tensor self, atg_tensor mask);

/** aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor */
ATG_API atg_error atg_to_dense(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    const bool* masked_grad /* or None */);

/** aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor */
ATG_API atg_error atg_to_dense_backward(atg_tensor* result, atg_tensor grad, atg_tensor input,
    const bool* masked_grad /* or None */);

/** aten::sparse_dim(Tensor self) -> int */
ATG_API atg_error atg_sparse_dim(int64_t* result, atg_tensor self);

/** aten::dense_dim(Tensor self) -> int */
ATG_API atg_error atg_dense_dim(int64_t* result, atg_tensor self);

/** aten::coalesce(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_coalesce(atg_tensor* result, atg_tensor self);

/** aten::is_coalesced(Tensor self) -> bool */
ATG_API atg_error atg_is_coalesced(bool* result, atg_tensor self);

/** aten::indices(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_indices(atg_tensor* result, atg_tensor self);

/** aten::values(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_values(atg_tensor* result, atg_tensor self);

/** aten::crow_indices(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_crow_indices(atg_tensor* result, atg_tensor self);

/** aten::col_indices(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_col_indices(atg_tensor* result, atg_tensor self);

/** aten::ccol_indices(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_ccol_indices(atg_tensor* result, atg_tensor self);

/** aten::row_indices(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_row_indices(atg_tensor* result, atg_tensor self);

/** aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_hspmm_out(atg_tensor* result, atg_tensor mat1, atg_tensor mat2,
    atg_tensor out);

/** aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor */
ATG_API atg_error atg_hspmm(atg_tensor* result, atg_tensor mat1, atg_tensor mat2);

/** aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
 *     */
ATG_API atg_error atg_copy_sparse_to_sparse_(atg_tensor* result, atg_tensor self, atg_tensor src,
    bool non_blocking);

/** aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[] */
ATG_API atg_error atg_unbind(atg_tensor_list* result, atg_tensor self, int64_t dim);

/** aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor */
ATG_API atg_error atg_to_sparse_sparse_dim(atg_tensor* result, atg_tensor self, int64_t sparse_dim);

/** aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int?
 *     dense_dim=None) -> Tensor */
ATG_API atg_error atg_to_sparse(atg_tensor* result, atg_tensor self,
    atg_layout layout /* or None */, const int64_t* blocksize /* or None */, size_t blocksize_len,
    const int64_t* dense_dim /* or None */);

/** aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor */
ATG_API atg_error atg_to_sparse_csr(atg_tensor* result, atg_tensor self,
    const int64_t* dense_dim /* or None */);

/** aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor */
ATG_API atg_error atg_to_sparse_csc(atg_tensor* result, atg_tensor self,
    const int64_t* dense_dim /* or None */);

/** aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor */
ATG_API atg_error atg_to_sparse_bsr(atg_tensor* result, atg_tensor self, const int64_t* blocksize,
    size_t blocksize_len, const int64_t* dense_dim /* or None */);

/** aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor */
ATG_API atg_error atg_to_sparse_bsc(atg_tensor* result, atg_tensor self, const int64_t* blocksize,
    size_t blocksize_len, const int64_t* dense_dim /* or None */);

/** aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor */
ATG_API atg_error atg_quantize_per_tensor_dynamic(atg_tensor* result, atg_tensor self,
    atg_dtype dtype, bool reduce_range);

/** aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
 *     */
ATG_API atg_error atg_quantize_per_tensor(atg_tensor* result, atg_tensor self, double scale,
    int64_t zero_point, atg_dtype dtype);

/** aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point,
 *     ScalarType dtype) -> Tensor */
ATG_API atg_error atg_quantize_per_tensor_tensor_qparams(atg_tensor* result, atg_tensor self,
    atg_tensor scale, atg_tensor zero_point, atg_dtype dtype);

/** aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points,
 *     ScalarType dtype) -> Tensor[] */
ATG_API atg_error atg_quantize_per_tensor_tensors(atg_tensor_list* result,
    const atg_tensor* tensors, size_t tensors_len, atg_tensor scales, atg_tensor zero_points,
    atg_dtype dtype);

/** aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType
 *     dtype) -> Tensor */
ATG_API atg_error atg_quantize_per_channel(atg_tensor* result, atg_tensor self, atg_tensor scales,
    atg_tensor zero_points, int64_t axis, atg_dtype dtype);

/** aten::dequantize.self(Tensor self) -> Tensor */
ATG_API atg_error atg_dequantize(atg_tensor* result, atg_tensor self);

/** aten::dequantize.tensors(Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_dequantize_tensors(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::q_scale(Tensor self) -> float */
ATG_API atg_error atg_q_scale(double* result, atg_tensor self);

/** aten::q_zero_point(Tensor self) -> int */
ATG_API atg_error atg_q_zero_point(int64_t* result, atg_tensor self);

/** aten::q_per_channel_scales(Tensor self) -> Tensor */
ATG_API atg_error atg_q_per_channel_scales(atg_tensor* result, atg_tensor self);

/** aten::q_per_channel_zero_points(Tensor self) -> Tensor */
ATG_API atg_error atg_q_per_channel_zero_points(atg_tensor* result, atg_tensor self);

/** aten::q_per_channel_axis(Tensor self) -> int */
ATG_API atg_error atg_q_per_channel_axis(int64_t* result, atg_tensor self);

/** aten::int_repr(Tensor self) -> Tensor */
ATG_API atg_error atg_int_repr(atg_tensor* result, atg_tensor self);

/** aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min,
 *     int quant_max) -> Tensor */
ATG_API atg_error atg_fake_quantize_per_tensor_affine(atg_tensor* result, atg_tensor self,
    double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max);

/** aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor
 *     zero_point, int quant_min, int quant_max) -> Tensor */
ATG_API atg_error atg_fake_quantize_per_tensor_affine_tensor_qparams(atg_tensor* result,
    atg_tensor self, atg_tensor scale, atg_tensor zero_point, int64_t quant_min, int64_t quant_max);

/** aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int
 *     quant_min, int quant_max) -> (Tensor output, Tensor mask) */
ATG_API atg_error atg_fake_quantize_per_tensor_affine_cachemask(atg_tensor* result_output,
    atg_tensor* result_mask, atg_tensor self, double scale, int64_t zero_point, int64_t quant_min,
    int64_t quant_max);

/** aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor */
ATG_API atg_error atg_fake_quantize_per_tensor_affine_cachemask_backward(atg_tensor* result,
    atg_tensor grad, atg_tensor mask);

/** aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis,
 *     int quant_min, int quant_max) -> Tensor */
ATG_API atg_error atg_fake_quantize_per_channel_affine(atg_tensor* result, atg_tensor self,
    atg_tensor scale, atg_tensor zero_point, int64_t axis, int64_t quant_min, int64_t quant_max);

/** aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point,
 *     int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask) */
ATG_API atg_error atg_fake_quantize_per_channel_affine_cachemask(atg_tensor* result_output,
    atg_tensor* result_mask, atg_tensor self, atg_tensor scale, atg_tensor zero_point, int64_t axis,
    int64_t quant_min, int64_t quant_max);

/** aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor */
ATG_API atg_error atg_fake_quantize_per_channel_affine_cachemask_backward(atg_tensor* result,
    atg_tensor grad, atg_tensor mask);

/** aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on,
 *     Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point,
 *     float averaging_const, int quant_min, int quant_max, int ch_axis, bool
 *     per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor */
ATG_API atg_error atg_fused_moving_avg_obs_fake_quant(atg_tensor* result, atg_tensor self,
    atg_tensor observer_on, atg_tensor fake_quant_on, atg_tensor running_min,
    atg_tensor running_max, atg_tensor scale, atg_tensor zero_point, double averaging_const,
    int64_t quant_min, int64_t quant_max, int64_t ch_axis, bool per_row_fake_quant,
    bool symmetric_quant);

/** aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width)
 *     -> (Tensor, Tensor) */
ATG_API atg_error atg_choose_qparams_optimized(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor input, int64_t numel, int64_t n_bins, double ratio, int64_t bit_width);

/** aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat?
 *     memory_format=None) -> Tensor(a) */
ATG_API atg_error atg_to(atg_tensor* result, atg_tensor self, atg_dtype dtype /* or None */,
    atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */, bool non_blocking, bool copy,
    atg_memory_format memory_format /* or None */);

/** aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool
 *     copy=False, MemoryFormat? memory_format=None) -> Tensor(a) */
ATG_API atg_error atg_to_device(atg_tensor* result, atg_tensor self, atg_device device,
    atg_dtype dtype, bool non_blocking, bool copy, atg_memory_format memory_format /* or None */);

/** aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False,
 *     MemoryFormat? memory_format=None) -> Tensor(a) */
ATG_API atg_error atg_to_dtype(atg_tensor* result, atg_tensor self, atg_dtype dtype,
    bool non_blocking, bool copy, atg_memory_format memory_format /* or None */);

/** aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False,
 *     MemoryFormat? memory_format=None) -> Tensor(a) */
ATG_API atg_error atg_to_other(atg_tensor* result, atg_tensor self, atg_tensor other,
    bool non_blocking, bool copy, atg_memory_format memory_format /* or None */);

/** aten::meshgrid(Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_meshgrid(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[] */
ATG_API atg_error atg_meshgrid_indexing(atg_tensor_list* result, const atg_tensor* tensors,
    size_t tensors_len, const char* indexing);

/** aten::cartesian_prod(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_cartesian_prod(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor */
ATG_API atg_error atg_combinations(atg_tensor* result, atg_tensor self, int64_t r,
    bool with_replacement);

/** aten::item(Tensor self) -> Scalar */
ATG_API atg_error atg_item(atg_scalar* result, atg_tensor self);

/** aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType */
ATG_API atg_error atg_result_type(atg_dtype* result, atg_tensor tensor, atg_tensor other);

/** aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType */
ATG_API atg_error atg_result_type_scalar(atg_dtype* result, atg_tensor tensor,
    const atg_scalar* other);

/** aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType */
ATG_API atg_error atg_result_type_scalar_tensor(atg_dtype* result, const atg_scalar* scalar,
    atg_tensor tensor);

/** aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType */
ATG_API atg_error atg_result_type_scalar_scalar(atg_dtype* result, const atg_scalar* scalar1,
    const atg_scalar* scalar2);

/** aten::can_cast(ScalarType from_, ScalarType to) -> bool */
ATG_API atg_error atg_can_cast(bool* result, atg_dtype from_, atg_dtype to);

/** aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType */
ATG_API atg_error atg_promote_types(atg_dtype* result, atg_dtype type1, atg_dtype type2);

/** aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers,
 *     float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
 *     */
ATG_API atg_error atg_lstm(atg_tensor* result_0, atg_tensor* result_1, atg_tensor* result_2,
    atg_tensor input, const atg_tensor* hx, size_t hx_len, const atg_tensor* params,
    size_t params_len, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first);

/** aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases,
 *     int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor) */
ATG_API atg_error atg_lstm_data(atg_tensor* result_0, atg_tensor* result_1, atg_tensor* result_2,
    atg_tensor data, atg_tensor batch_sizes, const atg_tensor* hx, size_t hx_len,
    const atg_tensor* params, size_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional);

/** aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float
 *     dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor) */
ATG_API atg_error atg_gru(atg_tensor* result_0, atg_tensor* result_1, atg_tensor input,
    atg_tensor hx, const atg_tensor* params, size_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first);

/** aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
 *     num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor) */
ATG_API atg_error atg_gru_data(atg_tensor* result_0, atg_tensor* result_1, atg_tensor data,
    atg_tensor batch_sizes, atg_tensor hx, const atg_tensor* params, size_t params_len,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional);

/** aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers,
 *     float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor) */
ATG_API atg_error atg_rnn_tanh(atg_tensor* result_0, atg_tensor* result_1, atg_tensor input,
    atg_tensor hx, const atg_tensor* params, size_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first);

/** aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
 *     has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_rnn_tanh_data(atg_tensor* result_0, atg_tensor* result_1, atg_tensor data,
    atg_tensor batch_sizes, atg_tensor hx, const atg_tensor* params, size_t params_len,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional);

/** aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers,
 *     float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor) */
ATG_API atg_error atg_rnn_relu(atg_tensor* result_0, atg_tensor* result_1, atg_tensor input,
    atg_tensor hx, const atg_tensor* params, size_t params_len, bool has_biases, int64_t num_layers,
    double dropout, bool train, bool bidirectional, bool batch_first);

/** aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
 *     has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
 *     Tensor) */
ATG_API atg_error atg_rnn_relu_data(atg_tensor* result_0, atg_tensor* result_1, atg_tensor data,
    atg_tensor batch_sizes, atg_tensor hx, const atg_tensor* params, size_t params_len,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional);

/** aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 *     b_hh=None) -> (Tensor, Tensor) */
ATG_API atg_error atg_lstm_cell(atg_tensor* result_0, atg_tensor* result_1, atg_tensor input,
    const atg_tensor* hx, size_t hx_len, atg_tensor w_ih, atg_tensor w_hh,
    atg_tensor b_ih /* or None */, atg_tensor b_hh /* or None */);

/** aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 *     b_hh=None) -> Tensor */
ATG_API atg_error atg_gru_cell(atg_tensor* result, atg_tensor input, atg_tensor hx, atg_tensor w_ih,
    atg_tensor w_hh, atg_tensor b_ih /* or None */, atg_tensor b_hh /* or None */);

/** aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
 *     Tensor? b_hh=None) -> Tensor */
ATG_API atg_error atg_rnn_tanh_cell(atg_tensor* result, atg_tensor input, atg_tensor hx,
    atg_tensor w_ih, atg_tensor w_hh, atg_tensor b_ih /* or None */, atg_tensor b_hh /* or None */);

/** aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
 *     Tensor? b_hh=None) -> Tensor */
ATG_API atg_error atg_rnn_relu_cell(atg_tensor* result, atg_tensor input, atg_tensor hx,
    atg_tensor w_ih, atg_tensor w_hh, atg_tensor b_ih /* or None */, atg_tensor b_hh /* or None */);

/** aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
 *     Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
 *     col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh)
 *     -> (Tensor, Tensor) */
ATG_API atg_error atg_quantized_lstm_cell(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor input, const atg_tensor* hx, size_t hx_len, atg_tensor w_ih, atg_tensor w_hh,
    atg_tensor b_ih, atg_tensor b_hh, atg_tensor packed_ih, atg_tensor packed_hh,
    atg_tensor col_offsets_ih, atg_tensor col_offsets_hh, const atg_scalar* scale_ih,
    const atg_scalar* scale_hh, const atg_scalar* zero_point_ih, const atg_scalar* zero_point_hh);

/** aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor
 *     b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh,
 *     Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor */
ATG_API atg_error atg_quantized_gru_cell(atg_tensor* result, atg_tensor input, atg_tensor hx,
    atg_tensor w_ih, atg_tensor w_hh, atg_tensor b_ih, atg_tensor b_hh, atg_tensor packed_ih,
    atg_tensor packed_hh, atg_tensor col_offsets_ih, atg_tensor col_offsets_hh,
    const atg_scalar* scale_ih, const atg_scalar* scale_hh, const atg_scalar* zero_point_ih,
    const atg_scalar* zero_point_hh);

/** aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
 *     Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
 *     col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh)
 *     -> Tensor */
ATG_API atg_error atg_quantized_rnn_relu_cell(atg_tensor* result, atg_tensor input, atg_tensor hx,
    atg_tensor w_ih, atg_tensor w_hh, atg_tensor b_ih, atg_tensor b_hh, atg_tensor packed_ih,
    atg_tensor packed_hh, atg_tensor col_offsets_ih, atg_tensor col_offsets_hh,
    const atg_scalar* scale_ih, const atg_scalar* scale_hh, const atg_scalar* zero_point_ih,
    const atg_scalar* zero_point_hh);

/** aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
 *     Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
 *     col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh)
 *     -> Tensor */
ATG_API atg_error atg_quantized_rnn_tanh_cell(atg_tensor* result, atg_tensor input, atg_tensor hx,
    atg_tensor w_ih, atg_tensor w_hh, atg_tensor b_ih, atg_tensor b_hh, atg_tensor packed_ih,
    atg_tensor packed_hh, atg_tensor col_offsets_ih, atg_tensor col_offsets_hh,
    const atg_scalar* scale_ih, const atg_scalar* scale_hh, const atg_scalar* zero_point_ih,
    const atg_scalar* zero_point_hh);

/** aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset,
 *     SymInt[] size, SymInt[] stride=[]) -> Tensor(a!) */
ATG_API atg_error atg_set_source_tensor_storage_offset_(atg_tensor* result, atg_tensor self,
    atg_tensor source, int64_t storage_offset, const int64_t* size, size_t size_len,
    const int64_t* stride /* or default */, size_t stride_len);

/** aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!) */
ATG_API atg_error atg_set_source_tensor_(atg_tensor* result, atg_tensor self, atg_tensor source);

/** aten::set_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_set_(atg_tensor* result, atg_tensor self);

/** aten::lift(Tensor self) -> Tensor */
ATG_API atg_error atg_lift(atg_tensor* result, atg_tensor self);

/** aten::lift_fresh(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_lift_fresh(atg_tensor* result, atg_tensor self);

/** aten::lift_fresh_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_lift_fresh_copy(atg_tensor* result, atg_tensor self);

/** aten::is_set_to(Tensor self, Tensor tensor) -> bool */
ATG_API atg_error atg_is_set_to(bool* result, atg_tensor self, atg_tensor tensor);

/** aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!) */
ATG_API atg_error atg_masked_fill_scalar_(atg_tensor* result, atg_tensor self, atg_tensor mask,
    const atg_scalar* value);

/** aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor */
ATG_API atg_error atg_masked_fill_scalar(atg_tensor* result, atg_tensor self, atg_tensor mask,
    const atg_scalar* value);

/** aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!) */
ATG_API atg_error atg_masked_fill_(atg_tensor* result, atg_tensor self, atg_tensor mask,
    atg_tensor value);

/** aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor */
ATG_API atg_error atg_masked_fill(atg_tensor* result, atg_tensor self, atg_tensor mask,
    atg_tensor value);

/** aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!) */
ATG_API atg_error atg_masked_scatter_(atg_tensor* result, atg_tensor self, atg_tensor mask,
    atg_tensor source);

/** aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor */
ATG_API atg_error atg_masked_scatter(atg_tensor* result, atg_tensor self, atg_tensor mask,
    atg_tensor source);

/** aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor */
ATG_API atg_error atg_masked_scatter_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor mask, const int64_t* sizes, size_t sizes_len);

/** aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a) */
ATG_API atg_error atg_view(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len);

/** aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a) */
ATG_API atg_error atg_view_dtype(atg_tensor* result, atg_tensor self, atg_dtype dtype);

/** aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!) */
ATG_API atg_error atg_put_(atg_tensor* result, atg_tensor self, atg_tensor index, atg_tensor source,
    bool accumulate);

/** aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor */
ATG_API atg_error atg_put(atg_tensor* result, atg_tensor self, atg_tensor index, atg_tensor source,
    bool accumulate);

/** aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_index_add_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor source, const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) ->
 *     Tensor(a!) */
ATG_API atg_error atg_index_add_(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    atg_tensor source, const atg_scalar* alpha /* or default */);

/** aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
 *     */
ATG_API atg_error atg_index_add(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    atg_tensor source, const atg_scalar* alpha /* or default */);

/** aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
 *     include_self=True, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_index_reduce_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor source, const char* reduce, bool include_self, atg_tensor out);

/** aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool
 *     include_self=True) -> Tensor(a!) */
ATG_API atg_error atg_index_reduce_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor source, const char* reduce, bool include_self);

/** aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
 *     include_self=True) -> Tensor */
ATG_API atg_error atg_index_reduce(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor source, const char* reduce, bool include_self);

/** aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
 *     */
ATG_API atg_error atg_index_fill_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value);

/** aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor */
ATG_API atg_error atg_index_fill(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    const atg_scalar* value);

/** aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
 *     */
ATG_API atg_error atg_index_fill_int_tensor_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor value);

/** aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor */
ATG_API atg_error atg_index_fill_int_tensor(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor value);

/** aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor */
ATG_API atg_error atg_scatter(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    atg_tensor src);

/** aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!) */
ATG_API atg_error atg_scatter_(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    atg_tensor src);

/** aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_scatter_src_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, atg_tensor out);

/** aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor */
ATG_API atg_error atg_scatter_value(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value);

/** aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!) */
ATG_API atg_error atg_scatter_value_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value);

/** aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_scatter_value_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value, atg_tensor out);

/** aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor */
ATG_API atg_error atg_scatter_src_reduce(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, const char* reduce);

/** aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) ->
 *     Tensor(a!) */
ATG_API atg_error atg_scatter_src_reduce_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, const char* reduce);

/** aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_scatter_src_reduce_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, const char* reduce, atg_tensor out);

/** aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) ->
 *     Tensor */
ATG_API atg_error atg_scatter_value_reduce(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value, const char* reduce);

/** aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce)
 *     -> Tensor(a!) */
ATG_API atg_error atg_scatter_value_reduce_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value, const char* reduce);

/** aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_scatter_value_reduce_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, const atg_scalar* value, const char* reduce, atg_tensor out);

/** aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor */
ATG_API atg_error atg_scatter_add(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src);

/** aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!) */
ATG_API atg_error atg_scatter_add_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src);

/** aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_scatter_add_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, atg_tensor out);

/** aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool
 *     include_self=True) -> Tensor */
ATG_API atg_error atg_scatter_reduce(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, const char* reduce, bool include_self);

/** aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *,
 *     bool include_self=True) -> Tensor(a!) */
ATG_API atg_error atg_scatter_reduce_(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, const char* reduce, bool include_self);

/** aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool
 *     include_self=True, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_scatter_reduce_two_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor src, const char* reduce, bool include_self, atg_tensor out);

/** aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_eq_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_eq_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_and_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_and_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_bitwise_and_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_and_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_and(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_and_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_and_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_or_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_or_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_bitwise_or_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_or_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_or(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_or_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_or_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_xor_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_xor_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_bitwise_xor_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_xor_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_xor(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_xor_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_xor_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_left_shift(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_left_shift_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_bitwise_left_shift_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor other, atg_tensor out);

/** aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_bitwise_left_shift_tensor_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_left_shift_tensor_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_bitwise_left_shift_tensor_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_left_shift_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_right_shift(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_right_shift_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_bitwise_right_shift_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor other, atg_tensor out);

/** aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_bitwise_right_shift_tensor_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_bitwise_right_shift_tensor_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_bitwise_right_shift_tensor_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_bitwise_right_shift_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!) */
ATG_API atg_error atg_tril_(atg_tensor* result, atg_tensor self, int64_t diagonal);

/** aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!) */
ATG_API atg_error atg_triu_(atg_tensor* result, atg_tensor self, int64_t diagonal);

/** aten::digamma_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_digamma_(atg_tensor* result, atg_tensor self);

/** aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!) */
ATG_API atg_error atg_lerp_scalar_(atg_tensor* result, atg_tensor self, atg_tensor end,
    const atg_scalar* weight);

/** aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!) */
ATG_API atg_error atg_lerp_(atg_tensor* result, atg_tensor self, atg_tensor end, atg_tensor weight);

/** aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
 *     -> Tensor(a!) */
ATG_API atg_error atg_addbmm_(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_addbmm_out(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */, atg_tensor out);

/** aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor */
ATG_API atg_error atg_addbmm(atg_tensor* result, atg_tensor self, atg_tensor batch1,
    atg_tensor batch2, const atg_scalar* beta /* or default */,
    const atg_scalar* alpha /* or default */);

/** aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_random_from_(atg_tensor* result, atg_tensor self, int64_t from,
    const int64_t* to /* or None */, atg_generator generator /* or None */);

/** aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!) */
ATG_API atg_error atg_random_to_(atg_tensor* result, atg_tensor self, int64_t to,
    atg_generator generator /* or None */);

/** aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!) */
ATG_API atg_error atg_random_(atg_tensor* result, atg_tensor self,
    atg_generator generator /* or None */);

/** aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_uniform_(atg_tensor* result, atg_tensor self, double from, double to,
    atg_generator generator /* or None */);

/** aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_cauchy_(atg_tensor* result, atg_tensor self, double median, double sigma,
    atg_generator generator /* or None */);

/** aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_log_normal_(atg_tensor* result, atg_tensor self, double mean, double std,
    atg_generator generator /* or None */);

/** aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
 *     */
ATG_API atg_error atg_exponential_(atg_tensor* result, atg_tensor self, double lambd,
    atg_generator generator /* or None */);

/** aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!) */
ATG_API atg_error atg_geometric_(atg_tensor* result, atg_tensor self, double p,
    atg_generator generator /* or None */);

/** aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_diag_out(atg_tensor* result, atg_tensor self, int64_t diagonal,
    atg_tensor out);

/** aten::diag(Tensor self, int diagonal=0) -> Tensor */
ATG_API atg_error atg_diag(atg_tensor* result, atg_tensor self, int64_t diagonal);

/** aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_cross_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    const int64_t* dim /* or None */, atg_tensor out);

/** aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor */
ATG_API atg_error atg_cross(atg_tensor* result, atg_tensor self, atg_tensor other,
    const int64_t* dim /* or None */);

/** aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_triu_out(atg_tensor* result, atg_tensor self, int64_t diagonal,
    atg_tensor out);

/** aten::triu(Tensor self, SymInt diagonal=0) -> Tensor */
ATG_API atg_error atg_triu(atg_tensor* result, atg_tensor self, int64_t diagonal);

/** aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_tril_out(atg_tensor* result, atg_tensor self, int64_t diagonal,
    atg_tensor out);

/** aten::tril(Tensor self, SymInt diagonal=0) -> Tensor */
ATG_API atg_error atg_tril(atg_tensor* result, atg_tensor self, int64_t diagonal);

/** aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_tril_indices(atg_tensor* result, int64_t row, int64_t col, int64_t offset,
    atg_dtype dtype /* or default */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_triu_indices(atg_tensor* result, int64_t row, int64_t col, int64_t offset,
    atg_dtype dtype /* or default */, atg_layout layout /* or None */,
    atg_device device /* or None */, const bool* pin_memory /* or None */);

/** aten::trace(Tensor self) -> Tensor */
ATG_API atg_error atg_trace(atg_tensor* result, atg_tensor self);

/** aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor */
ATG_API atg_error atg_trace_backward(atg_tensor* result, atg_tensor grad, const int64_t* sizes,
    size_t sizes_len);

/** aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ne_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::ne.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_ne_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ne_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::ne.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_ne(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_ne_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_ne_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_not_equal_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_not_equal_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_not_equal_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_not_equal(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_not_equal_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_not_equal_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_eq_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::eq.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_eq_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_eq_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::eq.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_eq(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ge_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::ge.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_ge_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ge_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::ge.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_ge(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_ge_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_ge_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_greater_equal_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_greater_equal_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_greater_equal_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor other, atg_tensor out);

/** aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_greater_equal(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_greater_equal_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_greater_equal_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_le_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::le.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_le_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_le_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::le.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_le(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_le_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_le_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_less_equal_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_less_equal_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_less_equal_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_less_equal(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_less_equal_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_less_equal_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_gt_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::gt.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_gt_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_gt_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::gt.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_gt(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_gt_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_gt_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_greater_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::greater.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_greater_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_greater_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::greater.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_greater(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_greater_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_greater_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_lt_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::lt.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_lt_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_lt_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::lt.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_lt(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_lt_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_lt_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_less_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::less.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_less_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_less_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::less.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_less(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_less_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_less_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_take_out(atg_tensor* result, atg_tensor self, atg_tensor index,
    atg_tensor out);

/** aten::take(Tensor self, Tensor index) -> Tensor */
ATG_API atg_error atg_take(atg_tensor* result, atg_tensor self, atg_tensor index);

/** aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_take_along_dim_out(atg_tensor* result, atg_tensor self, atg_tensor indices,
    const int64_t* dim /* or None */, atg_tensor out);

/** aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor */
ATG_API atg_error atg_take_along_dim(atg_tensor* result, atg_tensor self, atg_tensor indices,
    const int64_t* dim /* or None */);

/** aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_index_select_out(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index, atg_tensor out);

/** aten::index_select(Tensor self, int dim, Tensor index) -> Tensor */
ATG_API atg_error atg_index_select(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_tensor index);

/** aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
 *     */
ATG_API atg_error atg_index_select_backward(atg_tensor* result, atg_tensor grad,
    const int64_t* self_sizes, size_t self_sizes_len, int64_t dim, atg_tensor index);

/** aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_masked_select_out(atg_tensor* result, atg_tensor self, atg_tensor mask,
    atg_tensor out);

/** aten::masked_select(Tensor self, Tensor mask) -> Tensor */
ATG_API atg_error atg_masked_select(atg_tensor* result, atg_tensor self, atg_tensor mask);

/** aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor */
ATG_API atg_error atg_masked_select_backward(atg_tensor* result, atg_tensor grad, atg_tensor input,
    atg_tensor mask);

/** aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nonzero_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::nonzero(Tensor self) -> Tensor */
ATG_API atg_error atg_nonzero(atg_tensor* result, atg_tensor self);

/** aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_nonzero_static_out(atg_tensor* result, atg_tensor self, int64_t size,
    int64_t fill_value, atg_tensor out);

/** aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor */
ATG_API atg_error atg_nonzero_static(atg_tensor* result, atg_tensor self, int64_t size,
    int64_t fill_value);

/** aten::nonzero_numpy(Tensor self) -> Tensor[] */
ATG_API atg_error atg_nonzero_numpy(atg_tensor_list* result, atg_tensor self);

/** aten::argwhere(Tensor self) -> Tensor */
ATG_API atg_error atg_argwhere(atg_tensor* result, atg_tensor self);

/** aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_gather_out(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    bool sparse_grad, atg_tensor out);

/** aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor */
ATG_API atg_error atg_gather(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor index,
    bool sparse_grad);

/** aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) ->
 *     Tensor */
ATG_API atg_error atg_gather_backward(atg_tensor* result, atg_tensor grad, atg_tensor self,
    int64_t dim, atg_tensor index, bool sparse_grad);

/** aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_addcmul_out(atg_tensor* result, atg_tensor self, atg_tensor tensor1,
    atg_tensor tensor2, const atg_scalar* value /* or default */, atg_tensor out);

/** aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor */
ATG_API atg_error atg_addcmul(atg_tensor* result, atg_tensor self, atg_tensor tensor1,
    atg_tensor tensor2, const atg_scalar* value /* or default */);

/** aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
 *     */
ATG_API atg_error atg_addcmul_(atg_tensor* result, atg_tensor self, atg_tensor tensor1,
    atg_tensor tensor2, const atg_scalar* value /* or default */);

/** aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_addcdiv_out(atg_tensor* result, atg_tensor self, atg_tensor tensor1,
    atg_tensor tensor2, const atg_scalar* value /* or default */, atg_tensor out);

/** aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor */
ATG_API atg_error atg_addcdiv(atg_tensor* result, atg_tensor self, atg_tensor tensor1,
    atg_tensor tensor2, const atg_scalar* value /* or default */);

/** aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
 *     */
ATG_API atg_error atg_addcdiv_(atg_tensor* result, atg_tensor self, atg_tensor tensor1,
    atg_tensor tensor2, const atg_scalar* value /* or default */);

/** aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
 *     SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor */
ATG_API atg_error atg_cross_entropy_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index,
    double label_smoothing);

/** aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
 *     unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!)
 *     cloned_coefficient) */
ATG_API atg_error atg_triangular_solve_x(atg_tensor* result_solution,
    atg_tensor* result_cloned_coefficient, atg_tensor self, atg_tensor A, bool upper,
    bool transpose, bool unitriangular, atg_tensor X, atg_tensor M);

/** aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
 *     unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient) */
ATG_API atg_error atg_triangular_solve(atg_tensor* result_solution,
    atg_tensor* result_cloned_coefficient, atg_tensor self, atg_tensor A, bool upper,
    bool transpose, bool unitriangular);

/** aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool
 *     unitriangular=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_solve_triangular_out(atg_tensor* result, atg_tensor self, atg_tensor B,
    bool upper, bool left, bool unitriangular, atg_tensor out);

/** aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
 *     unitriangular=False) -> Tensor */
ATG_API atg_error atg_linalg_solve_triangular(atg_tensor* result, atg_tensor self, atg_tensor B,
    bool upper, bool left, bool unitriangular);

/** aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor */
ATG_API atg_error atg_linalg_vander(atg_tensor* result, atg_tensor x,
    const int64_t* N /* or None */);

/** aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S,
 *     Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) */
ATG_API atg_error atg_svd_u(atg_tensor* result_U, atg_tensor* result_S, atg_tensor* result_V,
    atg_tensor self, bool some, bool compute_uv, atg_tensor U, atg_tensor S, atg_tensor V);

/** aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
 *     */
ATG_API atg_error atg_svd(atg_tensor* result_U, atg_tensor* result_S, atg_tensor* result_V,
    atg_tensor self, bool some, bool compute_uv);

/** aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a) */
ATG_API atg_error atg_swapaxes(atg_tensor* result, atg_tensor self, int64_t axis0, int64_t axis1);

/** aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!) */
ATG_API atg_error atg_swapaxes_(atg_tensor* result, atg_tensor self, int64_t axis0, int64_t axis1);

/** aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a) */
ATG_API atg_error atg_swapdims(atg_tensor* result, atg_tensor self, int64_t dim0, int64_t dim1);

/** aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!) */
ATG_API atg_error atg_swapdims_(atg_tensor* result, atg_tensor self, int64_t dim0, int64_t dim1);

/** aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_cholesky_solve_out(atg_tensor* result, atg_tensor self, atg_tensor input2,
    bool upper, atg_tensor out);

/** aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor */
ATG_API atg_error atg_cholesky_solve(atg_tensor* result, atg_tensor self, atg_tensor input2,
    bool upper);

/** aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor */
ATG_API atg_error atg_cholesky_inverse(atg_tensor* result, atg_tensor self, bool upper);

/** aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_cholesky_inverse_out(atg_tensor* result, atg_tensor self, bool upper,
    atg_tensor out);

/** aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau) */
ATG_API atg_error atg_geqrf_a(atg_tensor* result_a, atg_tensor* result_tau, atg_tensor self,
    atg_tensor a, atg_tensor tau);

/** aten::geqrf(Tensor self) -> (Tensor a, Tensor tau) */
ATG_API atg_error atg_geqrf(atg_tensor* result_a, atg_tensor* result_tau, atg_tensor self);

/** aten::orgqr(Tensor self, Tensor input2) -> Tensor */
ATG_API atg_error atg_orgqr(atg_tensor* result, atg_tensor self, atg_tensor input2);

/** aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_orgqr_out(atg_tensor* result, atg_tensor self, atg_tensor input2,
    atg_tensor out);

/** aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False,
 *     *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ormqr_out(atg_tensor* result, atg_tensor self, atg_tensor input2,
    atg_tensor input3, bool left, bool transpose, atg_tensor out);

/** aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) ->
 *     Tensor */
ATG_API atg_error atg_ormqr(atg_tensor* result, atg_tensor self, atg_tensor input2,
    atg_tensor input3, bool left, bool transpose);

/** aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_lu_solve_out(atg_tensor* result, atg_tensor self, atg_tensor LU_data,
    atg_tensor LU_pivots, atg_tensor out);

/** aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor */
ATG_API atg_error atg_lu_solve(atg_tensor* result, atg_tensor self, atg_tensor LU_data,
    atg_tensor LU_pivots);

/** aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
 *     unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U) */
ATG_API atg_error atg_lu_unpack(atg_tensor* result_P, atg_tensor* result_L, atg_tensor* result_U,
    atg_tensor LU_data, atg_tensor LU_pivots, bool unpack_data, bool unpack_pivots);

/** aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
 *     unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!)
 *     L, Tensor(c!) U) */
ATG_API atg_error atg_lu_unpack_out(atg_tensor* result_P, atg_tensor* result_L,
    atg_tensor* result_U, atg_tensor LU_data, atg_tensor LU_pivots, bool unpack_data,
    bool unpack_pivots, atg_tensor P, atg_tensor L, atg_tensor U);

/** aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
 *     generator=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_multinomial_out(atg_tensor* result, atg_tensor self, int64_t num_samples,
    bool replacement, atg_generator generator /* or None */, atg_tensor out);

/** aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
 *     generator=None) -> Tensor */
ATG_API atg_error atg_multinomial(atg_tensor* result, atg_tensor self, int64_t num_samples,
    bool replacement, atg_generator generator /* or None */);

/** aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_lgamma_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::lgamma_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_lgamma_(atg_tensor* result, atg_tensor self);

/** aten::lgamma(Tensor self) -> Tensor */
ATG_API atg_error atg_lgamma(atg_tensor* result, atg_tensor self);

/** aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_digamma_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::digamma(Tensor self) -> Tensor */
ATG_API atg_error atg_digamma(atg_tensor* result, atg_tensor self);

/** aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_polygamma_out(atg_tensor* result, int64_t n, atg_tensor self, atg_tensor out);

/** aten::polygamma(int n, Tensor self) -> Tensor */
ATG_API atg_error atg_polygamma(atg_tensor* result, int64_t n, atg_tensor self);

/** aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!) */
ATG_API atg_error atg_polygamma_(atg_tensor* result, atg_tensor self, int64_t n);

/** aten::erfinv(Tensor self) -> Tensor */
ATG_API atg_error atg_erfinv(atg_tensor* result, atg_tensor self);

/** aten::erfinv_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_erfinv_(atg_tensor* result, atg_tensor self);

/** aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_erfinv_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::i0(Tensor self) -> Tensor */
ATG_API atg_error atg_i0(atg_tensor* result, atg_tensor self);

/** aten::i0_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_i0_(atg_tensor* result, atg_tensor self);

/** aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_i0_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::sign(Tensor self) -> Tensor */
ATG_API atg_error atg_sign(atg_tensor* result, atg_tensor self);

/** aten::sign_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_sign_(atg_tensor* result, atg_tensor self);

/** aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_sign_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::signbit(Tensor self) -> Tensor */
ATG_API atg_error atg_signbit(atg_tensor* result, atg_tensor self);

/** aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_signbit_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor */
ATG_API atg_error atg_dist(atg_tensor* result, atg_tensor self, atg_tensor other,
    const atg_scalar* p /* or default */);

/** aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_atan2_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_atan2_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::atan2(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_atan2(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::arctan2(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_arctan2(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_arctan2_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_arctan2_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_lerp_scalar_out(atg_tensor* result, atg_tensor self, atg_tensor end,
    const atg_scalar* weight, atg_tensor out);

/** aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_lerp_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor end,
    atg_tensor weight, atg_tensor out);

/** aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor */
ATG_API atg_error atg_lerp_scalar(atg_tensor* result, atg_tensor self, atg_tensor end,
    const atg_scalar* weight);

/** aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor */
ATG_API atg_error atg_lerp(atg_tensor* result, atg_tensor self, atg_tensor end, atg_tensor weight);

/** aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_histc_out(atg_tensor* result, atg_tensor self, int64_t bins,
    const atg_scalar* min /* or default */, const atg_scalar* max /* or default */, atg_tensor out);

/** aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor */
ATG_API atg_error atg_histc(atg_tensor* result, atg_tensor self, int64_t bins,
    const atg_scalar* min /* or default */, const atg_scalar* max /* or default */);

/** aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool
 *     density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!)
 *     bin_edges) */
ATG_API atg_error atg_histogram_bins_tensor_out(atg_tensor* result_hist,
    atg_tensor* result_bin_edges, atg_tensor self, atg_tensor bins, atg_tensor weight /* or None */,
    bool density, atg_tensor hist, atg_tensor bin_edges);

/** aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool
 *     density=False) -> (Tensor hist, Tensor bin_edges) */
ATG_API atg_error atg_histogram(atg_tensor* result_hist, atg_tensor* result_bin_edges,
    atg_tensor self, atg_tensor bins, atg_tensor weight /* or None */, bool density);

/** aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor?
 *     weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist,
 *     Tensor(b!) bin_edges) */
ATG_API atg_error atg_histogram_bin_ct_out(atg_tensor* result_hist, atg_tensor* result_bin_edges,
    atg_tensor self, int64_t bins, const double* range /* or None */, size_t range_len,
    atg_tensor weight /* or None */, bool density, atg_tensor hist, atg_tensor bin_edges);

/** aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None,
 *     bool density=False) -> (Tensor hist, Tensor bin_edges) */
ATG_API atg_error atg_histogram_bin_ct(atg_tensor* result_hist, atg_tensor* result_bin_edges,
    atg_tensor self, int64_t bins, const double* range /* or None */, size_t range_len,
    atg_tensor weight /* or None */, bool density);

/** aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool
 *     density=False) -> (Tensor hist, Tensor[] bin_edges) */
ATG_API atg_error atg_histogramdd(atg_tensor* result_hist, atg_tensor_list* result_bin_edges,
    atg_tensor self, const int64_t* bins, size_t bins_len, const double* range /* or None */,
    size_t range_len, atg_tensor weight /* or None */, bool density);

/** aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool
 *     density=False) -> (Tensor hist, Tensor[] bin_edges) */
ATG_API atg_error atg_histogramdd_int_bins(atg_tensor* result_hist,
    atg_tensor_list* result_bin_edges, atg_tensor self, int64_t bins,
    const double* range /* or None */, size_t range_len, atg_tensor weight /* or None */,
    bool density);

/** aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor?
 *     weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges) */
ATG_API atg_error atg_histogramdd_tensorlist_bins(atg_tensor* result_hist,
    atg_tensor_list* result_bin_edges, atg_tensor self, const atg_tensor* bins, size_t bins_len,
    const double* range /* or None */, size_t range_len, atg_tensor weight /* or None */,
    bool density);

/** aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fmod_scalar_out(atg_tensor* result, atg_tensor self, const atg_scalar* other,
    atg_tensor out);

/** aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_fmod_scalar(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_fmod_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* other);

/** aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fmod_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_fmod(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_fmod_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_hypot_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::hypot(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_hypot(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_hypot_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_igamma_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::igamma(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_igamma(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_igamma_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_igammac_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::igammac(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_igammac(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_igammac_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nextafter_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::nextafter(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_nextafter(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_nextafter_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_remainder_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_remainder_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
ATG_API atg_error atg_remainder_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_remainder_tensor_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_remainder(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
ATG_API atg_error atg_remainder_(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_remainder_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::min(Tensor self) -> Tensor */
ATG_API atg_error atg_min(atg_tensor* result, atg_tensor self);

/** aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_min_unary_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::fmin(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_fmin(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fmin_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::max(Tensor self) -> Tensor */
ATG_API atg_error atg_max(atg_tensor* result, atg_tensor self);

/** aten::fmax(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_fmax(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fmax_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::maximum(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_maximum(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_maximum_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::max.other(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_max_other(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_max_other_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_max_unary_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::minimum(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_minimum(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_minimum_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_min_other_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::min.other(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_min_other(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
ATG_API atg_error atg_quantile(atg_tensor* result, atg_tensor self, atg_tensor q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */);

/** aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_quantile_out(atg_tensor* result, atg_tensor self, atg_tensor q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */,
    atg_tensor out);

/** aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
ATG_API atg_error atg_quantile_scalar(atg_tensor* result, atg_tensor self, double q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */);

/** aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_quantile_scalar_out(atg_tensor* result, atg_tensor self, double q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */,
    atg_tensor out);

/** aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
ATG_API atg_error atg_nanquantile(atg_tensor* result, atg_tensor self, atg_tensor q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */);

/** aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nanquantile_out(atg_tensor* result, atg_tensor self, atg_tensor q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */,
    atg_tensor out);

/** aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
ATG_API atg_error atg_nanquantile_scalar(atg_tensor* result, atg_tensor self, double q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */);

/** aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nanquantile_scalar_out(atg_tensor* result, atg_tensor self, double q,
    const int64_t* dim /* or None */, bool keepdim, const char* interpolation /* or default */,
    atg_tensor out);

/** aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values,
 *     Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_sort_values(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t dim, bool descending, atg_tensor values, atg_tensor indices);

/** aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False,
 *     Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_sort_values_stable(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, const bool* stable /* or None */, int64_t dim, bool descending,
    atg_tensor values, atg_tensor indices);

/** aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices) */
ATG_API atg_error atg_sort(atg_tensor* result_values, atg_tensor* result_indices, atg_tensor self,
    int64_t dim, bool descending);

/** aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor
 *     values, Tensor indices) */
ATG_API atg_error atg_sort_stable(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, const bool* stable /* or None */, int64_t dim, bool descending);

/** aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_msort_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::msort(Tensor self) -> Tensor */
ATG_API atg_error atg_msort(atg_tensor* result, atg_tensor self);

/** aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor */
ATG_API atg_error atg_argsort(atg_tensor* result, atg_tensor self, int64_t dim, bool descending);

/** aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
 *     */
ATG_API atg_error atg_argsort_stable(atg_tensor* result, atg_tensor self, bool stable, int64_t dim,
    bool descending);

/** aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_argsort_stable_out(atg_tensor* result, atg_tensor self, bool stable,
    int64_t dim, bool descending, atg_tensor out);

/** aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *,
 *     Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
ATG_API atg_error atg_topk_values(atg_tensor* result_values, atg_tensor* result_indices,
    atg_tensor self, int64_t k, int64_t dim, bool largest, bool sorted, atg_tensor values,
    atg_tensor indices);

/** aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor
 *     values, Tensor indices) */
ATG_API atg_error atg_topk(atg_tensor* result_values, atg_tensor* result_indices, atg_tensor self,
    int64_t k, int64_t dim, bool largest, bool sorted);

/** aten::all(Tensor self) -> Tensor */
ATG_API atg_error atg_all(atg_tensor* result, atg_tensor self);

/** aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_all_all_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::any(Tensor self) -> Tensor */
ATG_API atg_error atg_any(atg_tensor* result, atg_tensor self);

/** aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_any_all_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_renorm_out(atg_tensor* result, atg_tensor self, const atg_scalar* p,
    int64_t dim, const atg_scalar* maxnorm, atg_tensor out);

/** aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor */
ATG_API atg_error atg_renorm(atg_tensor* result, atg_tensor self, const atg_scalar* p, int64_t dim,
    const atg_scalar* maxnorm);

/** aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!) */
ATG_API atg_error atg_renorm_(atg_tensor* result, atg_tensor self, const atg_scalar* p, int64_t dim,
    const atg_scalar* maxnorm);

/** aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a) */
ATG_API atg_error atg_unfold(atg_tensor* result, atg_tensor self, int64_t dimension, int64_t size,
    int64_t step);

/** aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) ->
 *     Tensor */
ATG_API atg_error atg_unfold_backward(atg_tensor* result, atg_tensor grad_in,
    const int64_t* input_sizes, size_t input_sizes_len, int64_t dim, int64_t size, int64_t step);

/** aten::equal(Tensor self, Tensor other) -> bool */
ATG_API atg_error atg_equal(bool* result, atg_tensor self, atg_tensor other);

/** aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_pow_tensor_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor exponent, atg_tensor out);

/** aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor */
ATG_API atg_error atg_pow(atg_tensor* result, atg_tensor self, atg_tensor exponent);

/** aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_pow_scalar_tensor_out(atg_tensor* result, const atg_scalar* self,
    atg_tensor exponent, atg_tensor out);

/** aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor */
ATG_API atg_error atg_pow_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor exponent);

/** aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_pow_tensor_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* exponent, atg_tensor out);

/** aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor */
ATG_API atg_error atg_pow_tensor_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* exponent);

/** aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!) */
ATG_API atg_error atg_pow_scalar_(atg_tensor* result, atg_tensor self, const atg_scalar* exponent);

/** aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!) */
ATG_API atg_error atg_pow_(atg_tensor* result, atg_tensor self, atg_tensor exponent);

/** aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_float_power_tensor_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor exponent, atg_tensor out);

/** aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor */
ATG_API atg_error atg_float_power(atg_tensor* result, atg_tensor self, atg_tensor exponent);

/** aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_float_power_scalar_tensor_out(atg_tensor* result, const atg_scalar* self,
    atg_tensor exponent, atg_tensor out);

/** aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor */
ATG_API atg_error atg_float_power_scalar_tensor(atg_tensor* result, const atg_scalar* self,
    atg_tensor exponent);

/** aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_float_power_tensor_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* exponent, atg_tensor out);

/** aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor */
ATG_API atg_error atg_float_power_tensor_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* exponent);

/** aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!) */
ATG_API atg_error atg_float_power_scalar_(atg_tensor* result, atg_tensor self,
    const atg_scalar* exponent);

/** aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!) */
ATG_API atg_error atg_float_power_(atg_tensor* result, atg_tensor self, atg_tensor exponent);

/** aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) ->
 *     Tensor(a!) */
ATG_API atg_error atg_normal_(atg_tensor* result, atg_tensor self, double mean, double std,
    atg_generator generator /* or None */);

/** aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) ->
 *     Tensor */
ATG_API atg_error atg_normal_functional(atg_tensor* result, atg_tensor self, double mean,
    double std, atg_generator generator /* or None */);

/** aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_normal_tensor_float_out(atg_tensor* result, atg_tensor mean, double std,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_normal(atg_tensor* result, atg_tensor mean, double std,
    atg_generator generator /* or None */);

/** aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_normal_float_tensor_out(atg_tensor* result, double mean, atg_tensor std,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_normal_float_tensor(atg_tensor* result, double mean, atg_tensor std,
    atg_generator generator /* or None */);

/** aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_normal_tensor_tensor_out(atg_tensor* result, atg_tensor mean, atg_tensor std,
    atg_generator generator /* or None */, atg_tensor out);

/** aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_normal_tensor_tensor(atg_tensor* result, atg_tensor mean, atg_tensor std,
    atg_generator generator /* or None */);

/** aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
ATG_API atg_error atg_normal_float_float(atg_tensor* result, double mean, double std,
    const int64_t* size, size_t size_len, atg_generator generator /* or None */,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_normal_float_float_out(atg_tensor* result, double mean, double std,
    const int64_t* size, size_t size_len, atg_generator generator /* or None */, atg_tensor out);

/** aten::alias(Tensor(a) self) -> Tensor(a) */
ATG_API atg_error atg_alias(atg_tensor* result, atg_tensor self);

/** aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
 *     right=False) -> Tensor */
ATG_API atg_error atg_bucketize(atg_tensor* result, atg_tensor self, atg_tensor boundaries,
    bool out_int32, bool right);

/** aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
 *     right=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_bucketize_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor boundaries, bool out_int32, bool right, atg_tensor out);

/** aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool
 *     right=False) -> Tensor */
ATG_API atg_error atg_bucketize_scalar(atg_tensor* result, const atg_scalar* self,
    atg_tensor boundaries, bool out_int32, bool right);

/** aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None) -> Tensor */
ATG_API atg_error atg_searchsorted(atg_tensor* result, atg_tensor sorted_sequence, atg_tensor self,
    bool out_int32, bool right, const char* side /* or None */, atg_tensor sorter /* or None */);

/** aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_searchsorted_tensor_out(atg_tensor* result, atg_tensor sorted_sequence,
    atg_tensor self, bool out_int32, bool right, const char* side /* or None */,
    atg_tensor sorter /* or None */, atg_tensor out);

/** aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None) -> Tensor */
ATG_API atg_error atg_searchsorted_scalar(atg_tensor* result, atg_tensor sorted_sequence,
    const atg_scalar* self, bool out_int32, bool right, const char* side /* or None */,
    atg_tensor sorter /* or None */);

/** aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_searchsorted_scalar_out(atg_tensor* result, atg_tensor sorted_sequence,
    const atg_scalar* self, bool out_int32, bool right, const char* side /* or None */,
    atg_tensor sorter /* or None */, atg_tensor out);

/** aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_mse_loss_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, atg_tensor out);

/** aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_mse_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction);

/** aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_mse_loss_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction, atg_tensor grad_input);

/** aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
 *     */
ATG_API atg_error atg_mse_loss_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    atg_tensor target, int64_t reduction);

/** aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_l1_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction);

/** aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
 *     weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_multi_margin_loss_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    const atg_scalar* p /* or default */, const atg_scalar* margin /* or default */,
    atg_tensor weight /* or None */, int64_t reduction, atg_tensor out);

/** aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
 *     weight=None, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_multi_margin_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    const atg_scalar* p /* or default */, const atg_scalar* margin /* or default */,
    atg_tensor weight /* or None */, int64_t reduction);

/** aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
 *     Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
ATG_API atg_error atg_multi_margin_loss_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor target, const atg_scalar* p,
    const atg_scalar* margin, atg_tensor weight /* or None */, int64_t reduction,
    atg_tensor grad_input);

/** aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p,
 *     Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_multi_margin_loss_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, const atg_scalar* p, const atg_scalar* margin,
    atg_tensor weight /* or None */, int64_t reduction);

/** aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_multilabel_margin_loss_out(atg_tensor* result, atg_tensor self,
    atg_tensor target, int64_t reduction, atg_tensor out);

/** aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_multilabel_margin_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction);

/** aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *,
 *     Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_multilabel_margin_loss_forward_output(atg_tensor* result_0,
    atg_tensor* result_1, atg_tensor self, atg_tensor target, int64_t reduction, atg_tensor output,
    atg_tensor is_target);

/** aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor
 *     output, Tensor is_target) */
ATG_API atg_error atg_multilabel_margin_loss_forward(atg_tensor* result_output,
    atg_tensor* result_is_target, atg_tensor self, atg_tensor target, int64_t reduction);

/** aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
 *     int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_multilabel_margin_loss_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor target, int64_t reduction,
    atg_tensor is_target, atg_tensor grad_input);

/** aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, Tensor is_target) -> Tensor */
ATG_API atg_error atg_multilabel_margin_loss_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction, atg_tensor is_target);

/** aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nll_loss_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index, atg_tensor out);

/** aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100) -> Tensor */
ATG_API atg_error atg_nll_loss_nd(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index);

/** aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100) -> Tensor */
ATG_API atg_error atg_nll_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index);

/** aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
 *     ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_nll_loss_forward_output(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index, atg_tensor output, atg_tensor total_weight);

/** aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
 *     ignore_index) -> (Tensor output, Tensor total_weight) */
ATG_API atg_error atg_nll_loss_forward(atg_tensor* result_output, atg_tensor* result_total_weight,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index);

/** aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor?
 *     weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
ATG_API atg_error atg_nll_loss_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index, atg_tensor total_weight, atg_tensor grad_input);

/** aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int
 *     reduction, SymInt ignore_index, Tensor total_weight) -> Tensor */
ATG_API atg_error atg_nll_loss_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    atg_tensor target, atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index,
    atg_tensor total_weight);

/** aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_nll_loss2d_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index, atg_tensor out);

/** aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100) -> Tensor */
ATG_API atg_error atg_nll_loss2d(atg_tensor* result, atg_tensor self, atg_tensor target,
    atg_tensor weight /* or None */, int64_t reduction, int64_t ignore_index);

/** aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction,
 *     SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!),
 *     Tensor(b!)) */
ATG_API atg_error atg_nll_loss2d_forward_output(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index, atg_tensor output, atg_tensor total_weight);

/** aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
 *     ignore_index) -> (Tensor output, Tensor total_weight) */
ATG_API atg_error atg_nll_loss2d_forward(atg_tensor* result_output, atg_tensor* result_total_weight,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index);

/** aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor?
 *     weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
ATG_API atg_error atg_nll_loss2d_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index, atg_tensor total_weight, atg_tensor grad_input);

/** aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int
 *     reduction, SymInt ignore_index, Tensor total_weight) -> Tensor */
ATG_API atg_error atg_nll_loss2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, atg_tensor weight /* or None */, int64_t reduction,
    int64_t ignore_index, atg_tensor total_weight);

/** aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_smooth_l1_loss_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, double beta, atg_tensor out);

/** aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
 *     */
ATG_API atg_error atg_smooth_l1_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, double beta);

/** aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_smooth_l1_loss_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction, double beta, atg_tensor grad_input);

/** aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction,
 *     float beta) -> Tensor */
ATG_API atg_error atg_smooth_l1_loss_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction, double beta);

/** aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_huber_loss_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, double delta, atg_tensor out);

/** aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor */
ATG_API atg_error atg_huber_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, double delta);

/** aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction,
 *     float delta, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_huber_loss_backward_out(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction, double delta, atg_tensor grad_input);

/** aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float
 *     delta) -> Tensor */
ATG_API atg_error atg_huber_loss_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction, double delta);

/** aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_soft_margin_loss_out(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction, atg_tensor out);

/** aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
ATG_API atg_error atg_soft_margin_loss(atg_tensor* result, atg_tensor self, atg_tensor target,
    int64_t reduction);

/** aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_soft_margin_loss_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor target, int64_t reduction,
    atg_tensor grad_input);

/** aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction)
 *     -> Tensor */
ATG_API atg_error atg_soft_margin_loss_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor target, int64_t reduction);

/** aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!)
 *     out) -> Tensor(a!) */
ATG_API atg_error atg_elu_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* alpha /* or default */, const atg_scalar* scale /* or default */,
    const atg_scalar* input_scale /* or default */, atg_tensor out);

/** aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor */
ATG_API atg_error atg_elu(atg_tensor* result, atg_tensor self,
    const atg_scalar* alpha /* or default */, const atg_scalar* scale /* or default */,
    const atg_scalar* input_scale /* or default */);

/** aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar
 *     input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
 *     */
ATG_API atg_error atg_elu_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    const atg_scalar* alpha, const atg_scalar* scale, const atg_scalar* input_scale, bool is_result,
    atg_tensor self_or_result, atg_tensor grad_input);

/** aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool
 *     is_result, Tensor self_or_result) -> Tensor */
ATG_API atg_error atg_elu_backward(atg_tensor* result, atg_tensor grad_output,
    const atg_scalar* alpha, const atg_scalar* scale, const atg_scalar* input_scale, bool is_result,
    atg_tensor self_or_result);

/** aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
 *     */
ATG_API atg_error atg_elu_(atg_tensor* result, atg_tensor self,
    const atg_scalar* alpha /* or default */, const atg_scalar* scale /* or default */,
    const atg_scalar* input_scale /* or default */);

/** aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_glu_out(atg_tensor* result, atg_tensor self, int64_t dim, atg_tensor out);

/** aten::glu(Tensor self, int dim=-1) -> Tensor */
ATG_API atg_error atg_glu(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
ATG_API atg_error atg_glu_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, int64_t dim, atg_tensor grad_input);

/** aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor */
ATG_API atg_error atg_glu_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    int64_t dim);

/** aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor */
ATG_API atg_error atg_glu_jvp(atg_tensor* result, atg_tensor glu, atg_tensor x, atg_tensor dx,
    int64_t dim);

/** aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx,
 *     int dim) -> Tensor */
ATG_API atg_error atg_glu_backward_jvp(atg_tensor* result, atg_tensor grad_x, atg_tensor grad_glu,
    atg_tensor x, atg_tensor dgrad_glu, atg_tensor dx, int64_t dim);

/** aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_hardsigmoid_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::hardsigmoid(Tensor self) -> Tensor */
ATG_API atg_error atg_hardsigmoid(atg_tensor* result, atg_tensor self);

/** aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_hardsigmoid_(atg_tensor* result, atg_tensor self);

/** aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
ATG_API atg_error atg_hardsigmoid_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor grad_input);

/** aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor */
ATG_API atg_error atg_hardsigmoid_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self);

/** aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_hardtanh_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* min_val /* or default */, const atg_scalar* max_val /* or default */,
    atg_tensor out);

/** aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor */
ATG_API atg_error atg_hardtanh(atg_tensor* result, atg_tensor self,
    const atg_scalar* min_val /* or default */, const atg_scalar* max_val /* or default */);

/** aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar
 *     max_val, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_hardtanh_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* min_val, const atg_scalar* max_val, atg_tensor grad_input);

/** aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) ->
 *     Tensor */
ATG_API atg_error atg_hardtanh_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    const atg_scalar* min_val, const atg_scalar* max_val);

/** aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!) */
ATG_API atg_error atg_hardtanh_(atg_tensor* result, atg_tensor self,
    const atg_scalar* min_val /* or default */, const atg_scalar* max_val /* or default */);

/** aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_hardswish_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::hardswish(Tensor self) -> Tensor */
ATG_API atg_error atg_hardswish(atg_tensor* result, atg_tensor self);

/** aten::hardswish_(Tensor(a!) self) -> Tensor(a!) */
ATG_API atg_error atg_hardswish_(atg_tensor* result, atg_tensor self);

/** aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor */
ATG_API atg_error atg_hardswish_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self);

/** aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_leaky_relu_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* negative_slope /* or default */, atg_tensor out);

/** aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor */
ATG_API atg_error atg_leaky_relu(atg_tensor* result, atg_tensor self,
    const atg_scalar* negative_slope /* or default */);

/** aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope,
 *     bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_leaky_relu_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* negative_slope, bool self_is_result, atg_tensor grad_input);

/** aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool
 *     self_is_result) -> Tensor */
ATG_API atg_error atg_leaky_relu_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* negative_slope, bool self_is_result);

/** aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!) */
ATG_API atg_error atg_leaky_relu_(atg_tensor* result, atg_tensor self,
    const atg_scalar* negative_slope /* or default */);

/** aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_log_sigmoid_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::log_sigmoid(Tensor self) -> Tensor */
ATG_API atg_error atg_log_sigmoid(atg_tensor* result, atg_tensor self);

/** aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) ->
 *     (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_log_sigmoid_forward_output(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, atg_tensor output, atg_tensor buffer);

/** aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer) */
ATG_API atg_error atg_log_sigmoid_forward(atg_tensor* result_output, atg_tensor* result_buffer,
    atg_tensor self);

/** aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_log_sigmoid_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor buffer, atg_tensor grad_input);

/** aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor */
ATG_API atg_error atg_log_sigmoid_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor buffer);

/** aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
 *     upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_rrelu_with_noise_out(atg_tensor* result, atg_tensor self, atg_tensor noise,
    const atg_scalar* lower /* or default */, const atg_scalar* upper /* or default */,
    bool training, atg_generator generator /* or None */, atg_tensor out);

/** aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
 *     upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor */
ATG_API atg_error atg_rrelu_with_noise(atg_tensor* result, atg_tensor self, atg_tensor noise,
    const atg_scalar* lower /* or default */, const atg_scalar* upper /* or default */,
    bool training, atg_generator generator /* or None */);

/** aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower,
 *     Scalar upper, bool training, bool self_is_result) -> Tensor */
ATG_API atg_error atg_rrelu_with_noise_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor noise, const atg_scalar* lower, const atg_scalar* upper,
    bool training, bool self_is_result);

/** aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar
 *     upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!) */
ATG_API atg_error atg_rrelu_with_noise_(atg_tensor* result, atg_tensor self, atg_tensor noise,
    const atg_scalar* lower /* or default */, const atg_scalar* upper /* or default */,
    bool training, atg_generator generator /* or None */);

/** aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_softplus_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* beta /* or default */, const atg_scalar* threshold /* or default */,
    atg_tensor out);

/** aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor */
ATG_API atg_error atg_softplus(atg_tensor* result, atg_tensor self,
    const atg_scalar* beta /* or default */, const atg_scalar* threshold /* or default */);

/** aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar
 *     threshold, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_softplus_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* beta, const atg_scalar* threshold, atg_tensor grad_input);

/** aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) ->
 *     Tensor */
ATG_API atg_error atg_softplus_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    const atg_scalar* beta, const atg_scalar* threshold);

/** aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_softshrink_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* lambd /* or default */, atg_tensor out);

/** aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor */
ATG_API atg_error atg_softshrink(atg_tensor* result, atg_tensor self,
    const atg_scalar* lambd /* or default */);

/** aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_softshrink_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* lambd, atg_tensor grad_input);

/** aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor */
ATG_API atg_error atg_softshrink_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const atg_scalar* lambd);

/** aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_adaptive_avg_pool2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, atg_tensor out);

/** aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor */
ATG_API atg_error atg_adaptive_avg_pool2d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len);

/** aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor */
ATG_API atg_error atg_internal_adaptive_avg_pool2d_backward(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self);

/** aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_adaptive_avg_pool3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, atg_tensor out);

/** aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor */
ATG_API atg_error atg_adaptive_avg_pool3d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len);

/** aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
ATG_API atg_error atg_adaptive_avg_pool3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor grad_input);

/** aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor */
ATG_API atg_error atg_internal_adaptive_avg_pool3d_backward(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self);

/** aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!)
 *     indices) -> (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_adaptive_max_pool2d_out(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* output_size, size_t output_size_len, atg_tensor out,
    atg_tensor indices);

/** aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor) */
ATG_API atg_error atg_adaptive_max_pool2d(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* output_size, size_t output_size_len);

/** aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_adaptive_max_pool2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor indices, atg_tensor grad_input);

/** aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor */
ATG_API atg_error atg_adaptive_max_pool2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor indices);

/** aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!)
 *     indices) -> (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_adaptive_max_pool3d_out(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* output_size, size_t output_size_len, atg_tensor out,
    atg_tensor indices);

/** aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor) */
ATG_API atg_error atg_adaptive_max_pool3d(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* output_size, size_t output_size_len);

/** aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_adaptive_max_pool3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, atg_tensor indices, atg_tensor grad_input);

/** aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor */
ATG_API atg_error atg_adaptive_max_pool3d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, atg_tensor indices);

/** aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_avg_pool2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride /* or default */,
    size_t stride_len, const int64_t* padding /* or default */, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */, atg_tensor out);

/** aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor */
ATG_API atg_error atg_avg_pool2d(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */);

/** aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
 *     stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_avg_pool2d_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */, atg_tensor grad_input);

/** aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride,
 *     int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor */
ATG_API atg_error atg_avg_pool2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */);

/** aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_avg_pool3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride /* or default */,
    size_t stride_len, const int64_t* padding /* or default */, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */, atg_tensor out);

/** aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor */
ATG_API atg_error atg_avg_pool3d(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */);

/** aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3]
 *     stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_avg_pool3d_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */, atg_tensor grad_input);

/** aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride,
 *     int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor */
ATG_API atg_error atg_avg_pool3d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, bool ceil_mode,
    bool count_include_pad, const int64_t* divisor_override /* or None */);

/** aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
 *     random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_fractional_max_pool2d_output(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* output_size,
    size_t output_size_len, atg_tensor random_samples, atg_tensor output, atg_tensor indices);

/** aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
 *     random_samples) -> (Tensor, Tensor) */
ATG_API atg_error atg_fractional_max_pool2d(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* output_size,
    size_t output_size_len, atg_tensor random_samples);

/** aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2]
 *     kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_fractional_max_pool2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* output_size, size_t output_size_len, atg_tensor indices, atg_tensor grad_input);

/** aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
 *     output_size, Tensor indices) -> Tensor */
ATG_API atg_error atg_fractional_max_pool2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* output_size,
    size_t output_size_len, atg_tensor indices);

/** aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
 *     random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_fractional_max_pool3d_output(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* output_size,
    size_t output_size_len, atg_tensor random_samples, atg_tensor output, atg_tensor indices);

/** aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
 *     random_samples) -> (Tensor, Tensor) */
ATG_API atg_error atg_fractional_max_pool3d(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* output_size,
    size_t output_size_len, atg_tensor random_samples);

/** aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3]
 *     kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_fractional_max_pool3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* output_size, size_t output_size_len, atg_tensor indices, atg_tensor grad_input);

/** aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3]
 *     output_size, Tensor indices) -> Tensor */
ATG_API atg_error atg_fractional_max_pool3d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* output_size,
    size_t output_size_len, atg_tensor indices);

/** aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
 *     padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) ->
 *     (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_max_pool2d_with_indices_out(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode, atg_tensor out,
    atg_tensor indices);

/** aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
 *     padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_max_pool2d_with_indices(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2]
 *     kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_max_pool2d_with_indices_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride, size_t stride_len, const int64_t* padding, size_t padding_len,
    const int64_t* dilation, size_t dilation_len, bool ceil_mode, atg_tensor indices,
    atg_tensor grad_input);

/** aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size,
 *     int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor */
ATG_API atg_error atg_max_pool2d_with_indices_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, const int64_t* dilation,
    size_t dilation_len, bool ceil_mode, atg_tensor indices);

/** aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
 *     padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) ->
 *     (Tensor(a!), Tensor(b!)) */
ATG_API atg_error atg_max_pool3d_with_indices_out(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode, atg_tensor out,
    atg_tensor indices);

/** aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
 *     padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor) */
ATG_API atg_error atg_max_pool3d_with_indices(atg_tensor* result_0, atg_tensor* result_1,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, bool ceil_mode);

/** aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3]
 *     kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_max_pool3d_with_indices_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* stride, size_t stride_len, const int64_t* padding, size_t padding_len,
    const int64_t* dilation, size_t dilation_len, bool ceil_mode, atg_tensor indices,
    atg_tensor grad_input);

/** aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size,
 *     int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor */
ATG_API atg_error atg_max_pool3d_with_indices_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* kernel_size, size_t kernel_size_len, const int64_t* stride,
    size_t stride_len, const int64_t* padding, size_t padding_len, const int64_t* dilation,
    size_t dilation_len, bool ceil_mode, atg_tensor indices);

/** aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_max_unpool2d_out(atg_tensor* result, atg_tensor self, atg_tensor indices,
    const int64_t* output_size, size_t output_size_len, atg_tensor out);

/** aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor */
ATG_API atg_error atg_max_unpool2d(atg_tensor* result, atg_tensor self, atg_tensor indices,
    const int64_t* output_size, size_t output_size_len);

/** aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3]
 *     padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_max_unpool3d_out(atg_tensor* result, atg_tensor self, atg_tensor indices,
    const int64_t* output_size, size_t output_size_len, const int64_t* stride, size_t stride_len,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3]
 *     padding) -> Tensor */
ATG_API atg_error atg_max_unpool3d(atg_tensor* result, atg_tensor self, atg_tensor indices,
    const int64_t* output_size, size_t output_size_len, const int64_t* stride, size_t stride_len,
    const int64_t* padding, size_t padding_len);

/** aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_reflection_pad1d_out(atg_tensor* result, atg_tensor self,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor */
ATG_API atg_error atg_reflection_pad1d(atg_tensor* result, atg_tensor self, const int64_t* padding,
    size_t padding_len);

/** aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_reflection_pad1d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* padding, size_t padding_len,
    atg_tensor grad_input);

/** aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor */
ATG_API atg_error atg_reflection_pad1d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* padding, size_t padding_len);

/** aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_reflection_pad2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor */
ATG_API atg_error atg_reflection_pad2d(atg_tensor* result, atg_tensor self, const int64_t* padding,
    size_t padding_len);

/** aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_reflection_pad2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* padding, size_t padding_len,
    atg_tensor grad_input);

/** aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor */
ATG_API atg_error atg_reflection_pad2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* padding, size_t padding_len);

/** aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_reflection_pad3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor */
ATG_API atg_error atg_reflection_pad3d(atg_tensor* result, atg_tensor self, const int64_t* padding,
    size_t padding_len);

/** aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_reflection_pad3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* padding, size_t padding_len,
    atg_tensor grad_input);

/** aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor */
ATG_API atg_error atg_reflection_pad3d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* padding, size_t padding_len);

/** aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_replication_pad1d_out(atg_tensor* result, atg_tensor self,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor */
ATG_API atg_error atg_replication_pad1d(atg_tensor* result, atg_tensor self, const int64_t* padding,
    size_t padding_len);

/** aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_replication_pad1d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* padding, size_t padding_len,
    atg_tensor grad_input);

/** aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
 *     */
ATG_API atg_error atg_replication_pad1d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* padding, size_t padding_len);

/** aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_replication_pad2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor */
ATG_API atg_error atg_replication_pad2d(atg_tensor* result, atg_tensor self, const int64_t* padding,
    size_t padding_len);

/** aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_replication_pad2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* padding, size_t padding_len,
    atg_tensor grad_input);

/** aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
 *     */
ATG_API atg_error atg_replication_pad2d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* padding, size_t padding_len);

/** aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_replication_pad3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* padding, size_t padding_len, atg_tensor out);

/** aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor */
ATG_API atg_error atg_replication_pad3d(atg_tensor* result, atg_tensor self, const int64_t* padding,
    size_t padding_len);

/** aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_replication_pad3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, atg_tensor self, const int64_t* padding, size_t padding_len,
    atg_tensor grad_input);

/** aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
 *     */
ATG_API atg_error atg_replication_pad3d_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const int64_t* padding, size_t padding_len);

/** aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor */
ATG_API atg_error atg_pad(atg_tensor* result, atg_tensor self, const int64_t* pad, size_t pad_len,
    const char* mode /* or default */, const double* value /* or None */);

/** aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
ATG_API atg_error atg_upsample_linear1d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len, bool align_corners,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
ATG_API atg_error atg_upsample_bilinear2d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len, bool align_corners,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
 *     float[]? scale_factors) -> Tensor */
ATG_API atg_error atg_internal_upsample_bilinear2d_aa_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len, bool align_corners,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
ATG_API atg_error atg_upsample_trilinear3d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len, bool align_corners,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
ATG_API atg_error atg_upsample_bicubic2d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len, bool align_corners,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
 *     float[]? scale_factors) -> Tensor */
ATG_API atg_error atg_internal_upsample_bicubic2d_aa_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len, bool align_corners,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) ->
 *     Tensor */
ATG_API atg_error atg_upsample_nearest1d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
 *     -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact1d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) ->
 *     Tensor */
ATG_API atg_error atg_upsample_nearest2d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
 *     -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact2d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) ->
 *     Tensor */
ATG_API atg_error atg_upsample_nearest3d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
 *     -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact3d_vec(atg_tensor* result, atg_tensor input,
    const int64_t* output_size /* or None */, size_t output_size_len,
    const double* scale_factors /* or None */, size_t scale_factors_len);

/** aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float?
 *     scales=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_upsample_linear1d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales /* or None */, atg_tensor out);

/** aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float?
 *     scales=None) -> Tensor */
ATG_API atg_error atg_upsample_linear1d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales /* or None */);

/** aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
 *     */
ATG_API atg_error atg_upsample_linear1d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales /* or None */, atg_tensor grad_input);

/** aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, bool align_corners, float? scales=None) -> Tensor */
ATG_API atg_error atg_upsample_linear1d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, bool align_corners, const double* scales /* or None */);

/** aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_upsample_bilinear2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */, atg_tensor out);

/** aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_bilinear2d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_upsample_bilinear2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */,
    atg_tensor grad_input);

/** aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_bilinear2d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, bool align_corners, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_bilinear2d_aa_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */, atg_tensor out);

/** aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_bilinear2d_aa(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_bilinear2d_aa_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */,
    atg_tensor grad_input);

/** aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_bilinear2d_aa_backward(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_upsample_bicubic2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */, atg_tensor out);

/** aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_bicubic2d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_upsample_bicubic2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */,
    atg_tensor grad_input);

/** aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_bicubic2d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, bool align_corners, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_bicubic2d_aa_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */, atg_tensor out);

/** aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_bicubic2d_aa(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_bicubic2d_aa_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */,
    atg_tensor grad_input);

/** aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_bicubic2d_aa_backward(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float?
 *     scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_upsample_trilinear3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_d /* or None */, const double* scales_h /* or None */,
    const double* scales_w /* or None */, atg_tensor out);

/** aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float?
 *     scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_trilinear3d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, bool align_corners,
    const double* scales_d /* or None */, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
 *     SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
 *     scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_upsample_trilinear3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, bool align_corners,
    const double* scales_d /* or None */, const double* scales_h /* or None */,
    const double* scales_w /* or None */, atg_tensor grad_input);

/** aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
 *     input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
 *     scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_trilinear3d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, bool align_corners, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_upsample_nearest1d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales /* or None */,
    atg_tensor out);

/** aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_nearest_exact1d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales /* or None */,
    atg_tensor out);

/** aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor */
ATG_API atg_error atg_upsample_nearest1d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales /* or None */);

/** aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) ->
 *     Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact1d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales /* or None */);

/** aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
 *     SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_upsample_nearest1d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales /* or None */,
    atg_tensor grad_input);

/** aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
 *     SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_nearest_exact1d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales /* or None */,
    atg_tensor grad_input);

/** aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, float? scales=None) -> Tensor */
ATG_API atg_error atg_upsample_nearest1d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, const double* scales /* or None */);

/** aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, float? scales=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact1d_backward(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales /* or None */);

/** aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
 *     scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_upsample_nearest2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */, atg_tensor out);

/** aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None,
 *     float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_nearest_exact2d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */, atg_tensor out);

/** aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
 *     scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_nearest2d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
 *     scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact2d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
ATG_API atg_error atg_upsample_nearest2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */, atg_tensor grad_input);

/** aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_nearest_exact2d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */, atg_tensor grad_input);

/** aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_nearest2d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact2d_backward(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales_h /* or None */,
    const double* scales_w /* or None */);

/** aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_upsample_nearest3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */, atg_tensor out);

/** aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None,
 *     float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_nearest_exact3d_out(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */, atg_tensor out);

/** aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_nearest3d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact3d(atg_tensor* result, atg_tensor self,
    const int64_t* output_size, size_t output_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
 *     SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_upsample_nearest3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */,
    atg_tensor grad_input);

/** aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
 *     SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
ATG_API atg_error atg_internal_upsample_nearest_exact3d_backward_grad_input(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */,
    atg_tensor grad_input);

/** aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
 *     input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_upsample_nearest3d_backward(atg_tensor* result, atg_tensor grad_output,
    const int64_t* output_size, size_t output_size_len, const int64_t* input_size,
    size_t input_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
 *     input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor */
ATG_API atg_error atg_internal_upsample_nearest_exact3d_backward(atg_tensor* result,
    atg_tensor grad_output, const int64_t* output_size, size_t output_size_len,
    const int64_t* input_size, size_t input_size_len, const double* scales_d /* or None */,
    const double* scales_h /* or None */, const double* scales_w /* or None */);

/** aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
ATG_API atg_error atg_sigmoid_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor output, atg_tensor grad_input);

/** aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor */
ATG_API atg_error atg_sigmoid_backward(atg_tensor* result, atg_tensor grad_output,
    atg_tensor output);

/** aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
ATG_API atg_error atg_logit_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor self, const double* eps /* or None */, atg_tensor grad_input);

/** aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor */
ATG_API atg_error atg_logit_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor self,
    const double* eps /* or None */);

/** aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
ATG_API atg_error atg_tanh_backward_grad_input(atg_tensor* result, atg_tensor grad_output,
    atg_tensor output, atg_tensor grad_input);

/** aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor */
ATG_API atg_error atg_tanh_backward(atg_tensor* result, atg_tensor grad_output, atg_tensor output);

/** aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
 *     bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
 *     dilation=1, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_slow_conv_transpose2d_out(atg_tensor* result, atg_tensor self,
    atg_tensor weight, const int64_t* kernel_size, size_t kernel_size_len,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, atg_tensor out);

/** aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
 *     bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
 *     dilation=1) -> Tensor */
ATG_API atg_error atg_slow_conv_transpose2d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
 *     bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
 *     dilation=1, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_slow_conv_transpose3d_out(atg_tensor* result, atg_tensor self,
    atg_tensor weight, const int64_t* kernel_size, size_t kernel_size_len,
    atg_tensor bias /* or None */, const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len, atg_tensor out);

/** aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
 *     bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
 *     dilation=1) -> Tensor */
ATG_API atg_error atg_slow_conv_transpose3d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* output_padding /* or default */, size_t output_padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
 *     SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_thnn_conv2d_out(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len, atg_tensor out);

/** aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
 *     SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor */
ATG_API atg_error atg_thnn_conv2d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len);

/** aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
 *     SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor */
ATG_API atg_error atg_conv_depthwise3d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride, size_t stride_len, const int64_t* padding, size_t padding_len,
    const int64_t* dilation, size_t dilation_len);

/** aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
 *     SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_slow_conv3d_out(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len, atg_tensor out);

/** aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
 *     SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor */
ATG_API atg_error atg_slow_conv3d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len);

/** aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
 *     bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!) */
ATG_API atg_error atg_slow_conv3d_forward_output(atg_tensor* result, atg_tensor self,
    atg_tensor weight, const int64_t* kernel_size, size_t kernel_size_len,
    atg_tensor bias /* or None */, const int64_t* stride, size_t stride_len, const int64_t* padding,
    size_t padding_len, atg_tensor output);

/** aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
 *     SymInt[3] stride, SymInt[3] padding) -> Tensor */
ATG_API atg_error atg_slow_conv3d_forward(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride, size_t stride_len, const int64_t* padding, size_t padding_len);

/** aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
 *     SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor */
ATG_API atg_error atg_slow_conv_dilated2d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
 *     SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor */
ATG_API atg_error atg_slow_conv_dilated3d(atg_tensor* result, atg_tensor self, atg_tensor weight,
    const int64_t* kernel_size, size_t kernel_size_len, atg_tensor bias /* or None */,
    const int64_t* stride /* or default */, size_t stride_len,
    const int64_t* padding /* or default */, size_t padding_len,
    const int64_t* dilation /* or default */, size_t dilation_len);

/** aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2]
 *     padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_col2im_out(atg_tensor* result, atg_tensor self, const int64_t* output_size,
    size_t output_size_len, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* dilation, size_t dilation_len, const int64_t* padding, size_t padding_len,
    const int64_t* stride, size_t stride_len, atg_tensor out);

/** aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2]
 *     padding, int[2] stride) -> Tensor */
ATG_API atg_error atg_col2im(atg_tensor* result, atg_tensor self, const int64_t* output_size,
    size_t output_size_len, const int64_t* kernel_size, size_t kernel_size_len,
    const int64_t* dilation, size_t dilation_len, const int64_t* padding, size_t padding_len,
    const int64_t* stride, size_t stride_len);

/** aten::column_stack(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_column_stack(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_column_stack_out(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len, atg_tensor out);

/** aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2]
 *     stride, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_im2col_out(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* dilation, size_t dilation_len, const int64_t* padding,
    size_t padding_len, const int64_t* stride, size_t stride_len, atg_tensor out);

/** aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) ->
 *     Tensor */
ATG_API atg_error atg_im2col(atg_tensor* result, atg_tensor self, const int64_t* kernel_size,
    size_t kernel_size_len, const int64_t* dilation, size_t dilation_len, const int64_t* padding,
    size_t padding_len, const int64_t* stride, size_t stride_len);

/** aten::isfinite(Tensor self) -> Tensor */
ATG_API atg_error atg_isfinite(atg_tensor* result, atg_tensor self);

/** aten::isinf(Tensor self) -> Tensor */
ATG_API atg_error atg_isinf(atg_tensor* result, atg_tensor self);

/** aten::isposinf(Tensor self) -> Tensor */
ATG_API atg_error atg_isposinf(atg_tensor* result, atg_tensor self);

/** aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_isposinf_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::isneginf(Tensor self) -> Tensor */
ATG_API atg_error atg_isneginf(atg_tensor* result, atg_tensor self);

/** aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_isneginf_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_entr(Tensor self) -> Tensor */
ATG_API atg_error atg_special_entr(atg_tensor* result, atg_tensor self);

/** aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_entr_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_ndtri(Tensor self) -> Tensor */
ATG_API atg_error atg_special_ndtri(atg_tensor* result, atg_tensor self);

/** aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_ndtri_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_log_ndtr(Tensor self) -> Tensor */
ATG_API atg_error atg_special_log_ndtr(atg_tensor* result, atg_tensor self);

/** aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_log_ndtr_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_expm1(Tensor self) -> Tensor */
ATG_API atg_error atg_special_expm1(atg_tensor* result, atg_tensor self);

/** aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_expm1_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_exp2(Tensor self) -> Tensor */
ATG_API atg_error atg_special_exp2(atg_tensor* result, atg_tensor self);

/** aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_exp2_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_psi(Tensor self) -> Tensor */
ATG_API atg_error atg_special_psi(atg_tensor* result, atg_tensor self);

/** aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_psi_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_digamma(Tensor self) -> Tensor */
ATG_API atg_error atg_special_digamma(atg_tensor* result, atg_tensor self);

/** aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_digamma_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_gammaln(Tensor self) -> Tensor */
ATG_API atg_error atg_special_gammaln(atg_tensor* result, atg_tensor self);

/** aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_gammaln_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_erf(Tensor self) -> Tensor */
ATG_API atg_error atg_special_erf(atg_tensor* result, atg_tensor self);

/** aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_erf_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_erfc(Tensor self) -> Tensor */
ATG_API atg_error atg_special_erfc(atg_tensor* result, atg_tensor self);

/** aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_erfc_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_erfcx(Tensor self) -> Tensor */
ATG_API atg_error atg_special_erfcx(atg_tensor* result, atg_tensor self);

/** aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_erfcx_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_erfinv(Tensor self) -> Tensor */
ATG_API atg_error atg_special_erfinv(atg_tensor* result, atg_tensor self);

/** aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_erfinv_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_ndtr(Tensor self) -> Tensor */
ATG_API atg_error atg_special_ndtr(atg_tensor* result, atg_tensor self);

/** aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_ndtr_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_xlog1py(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_xlog1py(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_xlog1py_self_scalar(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_special_xlog1py_other_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_xlog1py_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_xlog1py_self_scalar_out(atg_tensor* result, const atg_scalar* self,
    atg_tensor other, atg_tensor out);

/** aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_xlog1py_other_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::special_xlogy(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_xlogy(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_xlogy_self_scalar(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_special_xlogy_other_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_xlogy_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_special_xlogy_self_scalar_out(atg_tensor* result, const atg_scalar* self,
    atg_tensor other, atg_tensor out);

/** aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_special_xlogy_other_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::special_zeta(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_zeta(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_zeta_self_scalar(atg_tensor* result, const atg_scalar* self,
    atg_tensor other);

/** aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor */
ATG_API atg_error atg_special_zeta_other_scalar(atg_tensor* result, atg_tensor self,
    const atg_scalar* other);

/** aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_zeta_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_special_zeta_self_scalar_out(atg_tensor* result, const atg_scalar* self,
    atg_tensor other, atg_tensor out);

/** aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_special_zeta_other_scalar_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* other, atg_tensor out);

/** aten::special_i0(Tensor self) -> Tensor */
ATG_API atg_error atg_special_i0(atg_tensor* result, atg_tensor self);

/** aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_i0_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_i0e(Tensor self) -> Tensor */
ATG_API atg_error atg_special_i0e(atg_tensor* result, atg_tensor self);

/** aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_i0e_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_i1(Tensor self) -> Tensor */
ATG_API atg_error atg_special_i1(atg_tensor* result, atg_tensor self);

/** aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_i1_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_i1e(Tensor self) -> Tensor */
ATG_API atg_error atg_special_i1e(atg_tensor* result, atg_tensor self);

/** aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_i1e_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_logit(Tensor self, float? eps=None) -> Tensor */
ATG_API atg_error atg_special_logit(atg_tensor* result, atg_tensor self,
    const double* eps /* or None */);

/** aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_logit_out(atg_tensor* result, atg_tensor self,
    const double* eps /* or None */, atg_tensor out);

/** aten::special_polygamma(int n, Tensor self) -> Tensor */
ATG_API atg_error atg_special_polygamma(atg_tensor* result, int64_t n, atg_tensor self);

/** aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_polygamma_out(atg_tensor* result, int64_t n, atg_tensor self,
    atg_tensor out);

/** aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor */
ATG_API atg_error atg_special_logsumexp(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim);

/** aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_logsumexp_out(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len, bool keepdim, atg_tensor out);

/** aten::special_expit(Tensor self) -> Tensor */
ATG_API atg_error atg_special_expit(atg_tensor* result, atg_tensor self);

/** aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_expit_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_sinc(Tensor self) -> Tensor */
ATG_API atg_error atg_special_sinc(atg_tensor* result, atg_tensor self);

/** aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_sinc_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_round(Tensor self, *, int decimals=0) -> Tensor */
ATG_API atg_error atg_special_round(atg_tensor* result, atg_tensor self, int64_t decimals);

/** aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_round_out(atg_tensor* result, atg_tensor self, int64_t decimals,
    atg_tensor out);

/** aten::special_log1p(Tensor self) -> Tensor */
ATG_API atg_error atg_special_log1p(atg_tensor* result, atg_tensor self);

/** aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_log1p_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_special_log_softmax(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_gammainc_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::special_gammainc(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_gammainc(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_gammaincc_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::special_gammaincc(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_special_gammaincc(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::special_multigammaln(Tensor self, int p) -> Tensor */
ATG_API atg_error atg_special_multigammaln(atg_tensor* result, atg_tensor self, int64_t p);

/** aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_multigammaln_out(atg_tensor* result, atg_tensor self, int64_t p,
    atg_tensor out);

/** aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_special_softmax(atg_tensor* result, atg_tensor self, int64_t dim,
    atg_dtype dtype /* or None */);

/** aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_fft(atg_tensor* result, atg_tensor self, const int64_t* n /* or None */,
    int64_t dim, const char* norm /* or None */);

/** aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_fft_fft_out(atg_tensor* result, atg_tensor self,
    const int64_t* n /* or None */, int64_t dim, const char* norm /* or None */, atg_tensor out);

/** aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_ifft(atg_tensor* result, atg_tensor self, const int64_t* n /* or None */,
    int64_t dim, const char* norm /* or None */);

/** aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_fft_ifft_out(atg_tensor* result, atg_tensor self,
    const int64_t* n /* or None */, int64_t dim, const char* norm /* or None */, atg_tensor out);

/** aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_rfft(atg_tensor* result, atg_tensor self, const int64_t* n /* or None */,
    int64_t dim, const char* norm /* or None */);

/** aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_fft_rfft_out(atg_tensor* result, atg_tensor self,
    const int64_t* n /* or None */, int64_t dim, const char* norm /* or None */, atg_tensor out);

/** aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_irfft(atg_tensor* result, atg_tensor self, const int64_t* n /* or None */,
    int64_t dim, const char* norm /* or None */);

/** aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_fft_irfft_out(atg_tensor* result, atg_tensor self,
    const int64_t* n /* or None */, int64_t dim, const char* norm /* or None */, atg_tensor out);

/** aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_hfft(atg_tensor* result, atg_tensor self, const int64_t* n /* or None */,
    int64_t dim, const char* norm /* or None */);

/** aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_fft_hfft_out(atg_tensor* result, atg_tensor self,
    const int64_t* n /* or None */, int64_t dim, const char* norm /* or None */, atg_tensor out);

/** aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_ihfft(atg_tensor* result, atg_tensor self, const int64_t* n /* or None */,
    int64_t dim, const char* norm /* or None */);

/** aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_fft_ihfft_out(atg_tensor* result, atg_tensor self,
    const int64_t* n /* or None */, int64_t dim, const char* norm /* or None */, atg_tensor out);

/** aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_fft2(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or default */, size_t dim_len,
    const char* norm /* or None */);

/** aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_fft2_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */, atg_tensor out);

/** aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_ifft2(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or default */, size_t dim_len,
    const char* norm /* or None */);

/** aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_ifft2_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */, atg_tensor out);

/** aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_rfft2(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or default */, size_t dim_len,
    const char* norm /* or None */);

/** aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_rfft2_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */, atg_tensor out);

/** aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 *     */
ATG_API atg_error atg_fft_irfft2(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */);

/** aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_irfft2_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */, atg_tensor out);

/** aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_hfft2(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or default */, size_t dim_len,
    const char* norm /* or None */);

/** aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_hfft2_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */, atg_tensor out);

/** aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 *     */
ATG_API atg_error atg_fft_ihfft2(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */);

/** aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_ihfft2_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or default */,
    size_t dim_len, const char* norm /* or None */, atg_tensor out);

/** aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_fftn(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or None */, size_t dim_len, const char* norm /* or None */);

/** aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_fftn_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */, atg_tensor out);

/** aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_ifftn(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or None */, size_t dim_len, const char* norm /* or None */);

/** aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_ifftn_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */, atg_tensor out);

/** aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_rfftn(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or None */, size_t dim_len, const char* norm /* or None */);

/** aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_rfftn_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */, atg_tensor out);

/** aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_irfftn(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */);

/** aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_irfftn_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */, atg_tensor out);

/** aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_hfftn(atg_tensor* result, atg_tensor self, const int64_t* s /* or None */,
    size_t s_len, const int64_t* dim /* or None */, size_t dim_len, const char* norm /* or None */);

/** aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_hfftn_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */, atg_tensor out);

/** aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
ATG_API atg_error atg_fft_ihfftn(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */);

/** aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_ihfftn_out(atg_tensor* result, atg_tensor self,
    const int64_t* s /* or None */, size_t s_len, const int64_t* dim /* or None */, size_t dim_len,
    const char* norm /* or None */, atg_tensor out);

/** aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_fft_fftfreq(atg_tensor* result, int64_t n, double d,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_fftfreq_out(atg_tensor* result, int64_t n, double d, atg_tensor out);

/** aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
ATG_API atg_error atg_fft_rfftfreq(atg_tensor* result, int64_t n, double d,
    atg_dtype dtype /* or None */, atg_layout layout /* or None */, atg_device device /* or None */,
    const bool* pin_memory /* or None */);

/** aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_fft_rfftfreq_out(atg_tensor* result, int64_t n, double d, atg_tensor out);

/** aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor */
ATG_API atg_error atg_fft_fftshift(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len);

/** aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor */
ATG_API atg_error atg_fft_ifftshift(atg_tensor* result, atg_tensor self,
    const int64_t* dim /* or None */, size_t dim_len);

/** aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor
 *     L, Tensor info) */
ATG_API atg_error atg_linalg_cholesky_ex(atg_tensor* result_L, atg_tensor* result_info,
    atg_tensor self, bool upper, bool check_errors);

/** aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!)
 *     L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info) */
ATG_API atg_error atg_linalg_cholesky_ex_l(atg_tensor* result_L, atg_tensor* result_info,
    atg_tensor self, bool upper, bool check_errors, atg_tensor L, atg_tensor info);

/** aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor */
ATG_API atg_error atg_linalg_cholesky(atg_tensor* result, atg_tensor self, bool upper);

/** aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_cholesky_out(atg_tensor* result, atg_tensor self, bool upper,
    atg_tensor out);

/** aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor */
ATG_API atg_error atg_linalg_cross(atg_tensor* result, atg_tensor self, atg_tensor other,
    int64_t dim);

/** aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_linalg_cross_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    int64_t dim, atg_tensor out);

/** aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots) */
ATG_API atg_error atg_linalg_lu_factor(atg_tensor* result_LU, atg_tensor* result_pivots,
    atg_tensor A, bool pivot);

/** aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) ->
 *     (Tensor(a!) LU, Tensor(b!) pivots) */
ATG_API atg_error atg_linalg_lu_factor_out(atg_tensor* result_LU, atg_tensor* result_pivots,
    atg_tensor A, bool pivot, atg_tensor LU, atg_tensor pivots);

/** aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU,
 *     Tensor pivots, Tensor info) */
ATG_API atg_error atg_linalg_lu_factor_ex(atg_tensor* result_LU, atg_tensor* result_pivots,
    atg_tensor* result_info, atg_tensor A, bool pivot, bool check_errors);

/** aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!)
 *     LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!)
 *     info) */
ATG_API atg_error atg_linalg_lu_factor_ex_out(atg_tensor* result_LU, atg_tensor* result_pivots,
    atg_tensor* result_info, atg_tensor A, bool pivot, bool check_errors, atg_tensor LU,
    atg_tensor pivots, atg_tensor info);

/** aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U) */
ATG_API atg_error atg_linalg_lu(atg_tensor* result_P, atg_tensor* result_L, atg_tensor* result_U,
    atg_tensor A, bool pivot);

/** aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) ->
 *     (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) */
ATG_API atg_error atg_linalg_lu_out(atg_tensor* result_P, atg_tensor* result_L,
    atg_tensor* result_U, atg_tensor A, bool pivot, atg_tensor P, atg_tensor L, atg_tensor U);

/** aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False)
 *     -> Tensor */
ATG_API atg_error atg_linalg_lu_solve(atg_tensor* result, atg_tensor LU, atg_tensor pivots,
    atg_tensor B, bool left, bool adjoint);

/** aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
 *     adjoint=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_lu_solve_out(atg_tensor* result, atg_tensor LU, atg_tensor pivots,
    atg_tensor B, bool left, bool adjoint, atg_tensor out);

/** aten::linalg_det(Tensor A) -> Tensor */
ATG_API atg_error atg_linalg_det(atg_tensor* result, atg_tensor A);

/** aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_det_out(atg_tensor* result, atg_tensor A, atg_tensor out);

/** aten::det(Tensor self) -> Tensor */
ATG_API atg_error atg_det(atg_tensor* result, atg_tensor self);

/** aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) ->
 *     (Tensor LD, Tensor pivots, Tensor info) */
ATG_API atg_error atg_linalg_ldl_factor_ex(atg_tensor* result_LD, atg_tensor* result_pivots,
    atg_tensor* result_info, atg_tensor self, bool hermitian, bool check_errors);

/** aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False,
 *     Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots,
 *     Tensor(c!) info) */
ATG_API atg_error atg_linalg_ldl_factor_ex_out(atg_tensor* result_LD, atg_tensor* result_pivots,
    atg_tensor* result_info, atg_tensor self, bool hermitian, bool check_errors, atg_tensor LD,
    atg_tensor pivots, atg_tensor info);

/** aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots) */
ATG_API atg_error atg_linalg_ldl_factor(atg_tensor* result_LD, atg_tensor* result_pivots,
    atg_tensor self, bool hermitian);

/** aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!)
 *     pivots) -> (Tensor(a!) LD, Tensor(b!) pivots) */
ATG_API atg_error atg_linalg_ldl_factor_out(atg_tensor* result_LD, atg_tensor* result_pivots,
    atg_tensor self, bool hermitian, atg_tensor LD, atg_tensor pivots);

/** aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_ldl_solve(atg_tensor* result, atg_tensor LD, atg_tensor pivots,
    atg_tensor B, bool hermitian);

/** aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_ldl_solve_out(atg_tensor* result, atg_tensor LD, atg_tensor pivots,
    atg_tensor B, bool hermitian, atg_tensor out);

/** aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor
 *     solution, Tensor residuals, Tensor rank, Tensor singular_values) */
ATG_API atg_error atg_linalg_lstsq(atg_tensor* result_solution, atg_tensor* result_residuals,
    atg_tensor* result_rank, atg_tensor* result_singular_values, atg_tensor self, atg_tensor b,
    const double* rcond /* or None */, const char* driver /* or None */);

/** aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!)
 *     solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!)
 *     solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) */
ATG_API atg_error atg_linalg_lstsq_out(atg_tensor* result_solution, atg_tensor* result_residuals,
    atg_tensor* result_rank, atg_tensor* result_singular_values, atg_tensor self, atg_tensor b,
    const double* rcond /* or None */, const char* driver /* or None */, atg_tensor solution,
    atg_tensor residuals, atg_tensor rank, atg_tensor singular_values);

/** aten::linalg_matmul(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_linalg_matmul(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matmul_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor */
ATG_API atg_error atg_linalg_vecdot(atg_tensor* result, atg_tensor x, atg_tensor y, int64_t dim);

/** aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_vecdot_out(atg_tensor* result, atg_tensor x, atg_tensor y, int64_t dim,
    atg_tensor out);

/** aten::linalg_matrix_exp(Tensor self) -> Tensor */
ATG_API atg_error atg_linalg_matrix_exp(atg_tensor* result, atg_tensor self);

/** aten::linalg_matrix_sqrth(Tensor self) -> Tensor */
ATG_API atg_error atg_linalg_matrix_sqrth(atg_tensor* result, atg_tensor self);

/** aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet) */
ATG_API atg_error atg_linalg_slogdet(atg_tensor* result_sign, atg_tensor* result_logabsdet,
    atg_tensor A);

/** aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!)
 *     sign, Tensor(b!) logabsdet) */
ATG_API atg_error atg_linalg_slogdet_out(atg_tensor* result_sign, atg_tensor* result_logabsdet,
    atg_tensor A, atg_tensor sign, atg_tensor logabsdet);

/** aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet) */
ATG_API atg_error atg_slogdet(atg_tensor* result_sign, atg_tensor* result_logabsdet,
    atg_tensor self);

/** aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign,
 *     Tensor(b!) logabsdet) */
ATG_API atg_error atg_slogdet_out(atg_tensor* result_sign, atg_tensor* result_logabsdet,
    atg_tensor self, atg_tensor sign, atg_tensor logabsdet);

/** aten::logdet(Tensor self) -> Tensor */
ATG_API atg_error atg_logdet(atg_tensor* result, atg_tensor self);

/** aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors) */
ATG_API atg_error atg_linalg_eig(atg_tensor* result_eigenvalues, atg_tensor* result_eigenvectors,
    atg_tensor self);

/** aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) ->
 *     (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) */
ATG_API atg_error atg_linalg_eig_out(atg_tensor* result_eigenvalues,
    atg_tensor* result_eigenvectors, atg_tensor self, atg_tensor eigenvalues,
    atg_tensor eigenvectors);

/** aten::linalg_eigvals(Tensor self) -> Tensor */
ATG_API atg_error atg_linalg_eigvals(atg_tensor* result, atg_tensor self);

/** aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_eigvals_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors) */
ATG_API atg_error atg_linalg_eigh(atg_tensor* result_eigenvalues, atg_tensor* result_eigenvectors,
    atg_tensor self, const char* UPLO /* or default */);

/** aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs)
 *     -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) */
ATG_API atg_error atg_linalg_eigh_eigvals(atg_tensor* result_eigenvalues,
    atg_tensor* result_eigenvectors, atg_tensor self, const char* UPLO /* or default */,
    atg_tensor eigvals, atg_tensor eigvecs);

/** aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor */
ATG_API atg_error atg_linalg_eigvalsh(atg_tensor* result, atg_tensor self,
    const char* UPLO /* or default */);

/** aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_eigvalsh_out(atg_tensor* result, atg_tensor self,
    const char* UPLO /* or default */, atg_tensor out);

/** aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor */
ATG_API atg_error atg_linalg_householder_product(atg_tensor* result, atg_tensor input,
    atg_tensor tau);

/** aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)
 *     */
ATG_API atg_error atg_linalg_householder_product_out(atg_tensor* result, atg_tensor input,
    atg_tensor tau, atg_tensor out);

/** aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info) */
ATG_API atg_error atg_linalg_inv_ex(atg_tensor* result_inverse, atg_tensor* result_info,
    atg_tensor A, bool check_errors);

/** aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!)
 *     info) -> (Tensor(a!) inverse, Tensor(b!) info) */
ATG_API atg_error atg_linalg_inv_ex_inverse(atg_tensor* result_inverse, atg_tensor* result_info,
    atg_tensor A, bool check_errors, atg_tensor inverse, atg_tensor info);

/** aten::linalg_inv(Tensor A) -> Tensor */
ATG_API atg_error atg_linalg_inv(atg_tensor* result, atg_tensor A);

/** aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_inv_out(atg_tensor* result, atg_tensor A, atg_tensor out);

/** aten::inverse(Tensor self) -> Tensor */
ATG_API atg_error atg_inverse(atg_tensor* result, atg_tensor self);

/** aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_inverse_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::inner(Tensor self, Tensor other) -> Tensor */
ATG_API atg_error atg_inner(atg_tensor* result, atg_tensor self, atg_tensor other);

/** aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_inner_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    atg_tensor out);

/** aten::outer(Tensor self, Tensor vec2) -> Tensor */
ATG_API atg_error atg_outer(atg_tensor* result, atg_tensor self, atg_tensor vec2);

/** aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_outer_out(atg_tensor* result, atg_tensor self, atg_tensor vec2,
    atg_tensor out);

/** aten::ger(Tensor self, Tensor vec2) -> Tensor */
ATG_API atg_error atg_ger(atg_tensor* result, atg_tensor self, atg_tensor vec2);

/** aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_ger_out(atg_tensor* result, atg_tensor self, atg_tensor vec2, atg_tensor out);

/** aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_linalg_norm(atg_tensor* result, atg_tensor self,
    const atg_scalar* ord /* or None */, const int64_t* dim /* or None */, size_t dim_len,
    bool keepdim, atg_dtype dtype /* or None */);

/** aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_linalg_norm_ord_str(atg_tensor* result, atg_tensor self, const char* ord,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */);

/** aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_norm_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* ord /* or None */, const int64_t* dim /* or None */, size_t dim_len,
    bool keepdim, atg_dtype dtype /* or None */, atg_tensor out);

/** aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_norm_ord_str_out(atg_tensor* result, atg_tensor self, const char* ord,
    const int64_t* dim /* or None */, size_t dim_len, bool keepdim, atg_dtype dtype /* or None */,
    atg_tensor out);

/** aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_linalg_vector_norm(atg_tensor* result, atg_tensor self,
    const atg_scalar* ord /* or default */, const int64_t* dim /* or None */, size_t dim_len,
    bool keepdim, atg_dtype dtype /* or None */);

/** aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_vector_norm_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* ord /* or default */, const int64_t* dim /* or None */, size_t dim_len,
    bool keepdim, atg_dtype dtype /* or None */, atg_tensor out);

/** aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_linalg_matrix_norm(atg_tensor* result, atg_tensor self, const atg_scalar* ord,
    const int64_t* dim /* or default */, size_t dim_len, bool keepdim,
    atg_dtype dtype /* or None */);

/** aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_norm_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* ord, const int64_t* dim /* or default */, size_t dim_len, bool keepdim,
    atg_dtype dtype /* or None */, atg_tensor out);

/** aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
 *     keepdim=False, *, ScalarType? dtype=None) -> Tensor */
ATG_API atg_error atg_linalg_matrix_norm_str_ord(atg_tensor* result, atg_tensor self,
    const char* ord /* or default */, const int64_t* dim /* or default */, size_t dim_len,
    bool keepdim, atg_dtype dtype /* or None */);

/** aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
 *     keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_norm_str_ord_out(atg_tensor* result, atg_tensor self,
    const char* ord /* or default */, const int64_t* dim /* or default */, size_t dim_len,
    bool keepdim, atg_dtype dtype /* or None */, atg_tensor out);

/** aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S,
 *     Tensor Vh) */
ATG_API atg_error atg_linalg_svd(atg_tensor* result_U, atg_tensor* result_S, atg_tensor* result_Vh,
    atg_tensor A, bool full_matrices, const char* driver /* or None */);

/** aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U,
 *     Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) */
ATG_API atg_error atg_linalg_svd_u(atg_tensor* result_U, atg_tensor* result_S,
    atg_tensor* result_Vh, atg_tensor A, bool full_matrices, const char* driver /* or None */,
    atg_tensor U, atg_tensor S, atg_tensor Vh);

/** aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor */
ATG_API atg_error atg_linalg_svdvals(atg_tensor* result, atg_tensor A,
    const char* driver /* or None */);

/** aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_svdvals_out(atg_tensor* result, atg_tensor A,
    const char* driver /* or None */, atg_tensor out);

/** aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor */
ATG_API atg_error atg_linalg_cond(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */);

/** aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_cond_out(atg_tensor* result, atg_tensor self,
    const atg_scalar* p /* or None */, atg_tensor out);

/** aten::linalg_cond.p_str(Tensor self, str p) -> Tensor */
ATG_API atg_error atg_linalg_cond_p_str(atg_tensor* result, atg_tensor self, const char* p);

/** aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_cond_p_str_out(atg_tensor* result, atg_tensor self, const char* p,
    atg_tensor out);

/** aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool
 *     hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_pinv_atol_rtol_tensor(atg_tensor* result, atg_tensor self,
    atg_tensor atol /* or None */, atg_tensor rtol /* or None */, bool hermitian);

/** aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None,
 *     bool hermitian=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_pinv_atol_rtol_tensor_out(atg_tensor* result, atg_tensor self,
    atg_tensor atol /* or None */, atg_tensor rtol /* or None */, bool hermitian, atg_tensor out);

/** aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool
 *     hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_pinv_atol_rtol_float(atg_tensor* result, atg_tensor self,
    const double* atol /* or None */, const double* rtol /* or None */, bool hermitian);

/** aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool
 *     hermitian=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_pinv_atol_rtol_float_out(atg_tensor* result, atg_tensor self,
    const double* atol /* or None */, const double* rtol /* or None */, bool hermitian,
    atg_tensor out);

/** aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_pinv(atg_tensor* result, atg_tensor self, double rcond,
    bool hermitian);

/** aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_pinv_rcond_tensor(atg_tensor* result, atg_tensor self,
    atg_tensor rcond, bool hermitian);

/** aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linalg_pinv_out(atg_tensor* result, atg_tensor self, double rcond,
    bool hermitian, atg_tensor out);

/** aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_pinv_out_rcond_tensor(atg_tensor* result, atg_tensor self,
    atg_tensor rcond, bool hermitian, atg_tensor out);

/** aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor
 *     result, Tensor info) */
ATG_API atg_error atg_linalg_solve_ex(atg_tensor* result_result, atg_tensor* result_info,
    atg_tensor A, atg_tensor B, bool left, bool check_errors);

/** aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False,
 *     Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info) */
ATG_API atg_error atg_linalg_solve_ex_out(atg_tensor* result_result, atg_tensor* result_info,
    atg_tensor A, atg_tensor B, bool left, bool check_errors, atg_tensor result_arg,
    atg_tensor info);

/** aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor */
ATG_API atg_error atg_linalg_solve(atg_tensor* result, atg_tensor A, atg_tensor B, bool left);

/** aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_solve_out(atg_tensor* result, atg_tensor A, atg_tensor B, bool left,
    atg_tensor out);

/** aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor */
ATG_API atg_error atg_linalg_tensorinv(atg_tensor* result, atg_tensor self, int64_t ind);

/** aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_tensorinv_out(atg_tensor* result, atg_tensor self, int64_t ind,
    atg_tensor out);

/** aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor */
ATG_API atg_error atg_linalg_tensorsolve(atg_tensor* result, atg_tensor self, atg_tensor other,
    const int64_t* dims /* or None */, size_t dims_len);

/** aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linalg_tensorsolve_out(atg_tensor* result, atg_tensor self, atg_tensor other,
    const int64_t* dims /* or None */, size_t dims_len, atg_tensor out);

/** aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R) */
ATG_API atg_error atg_linalg_qr(atg_tensor* result_Q, atg_tensor* result_R, atg_tensor A,
    const char* mode /* or default */);

/** aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!)
 *     Q, Tensor(b!) R) */
ATG_API atg_error atg_linalg_qr_out(atg_tensor* result_Q, atg_tensor* result_R, atg_tensor A,
    const char* mode /* or default */, atg_tensor Q, atg_tensor R);

/** aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H) */
ATG_API atg_error atg_linalg_polar(atg_tensor* result_U, atg_tensor* result_H, atg_tensor A);

/** aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)
 *     */
ATG_API atg_error atg_linalg_polar_out(atg_tensor* result_U, atg_tensor* result_H, atg_tensor A,
    atg_tensor U, atg_tensor H);

/** aten::linalg_matrix_power(Tensor self, int n) -> Tensor */
ATG_API atg_error atg_linalg_matrix_power(atg_tensor* result, atg_tensor self, int64_t n);

/** aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_power_out(atg_tensor* result, atg_tensor self, int64_t n,
    atg_tensor out);

/** aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None,
 *     bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_matrix_rank_atol_rtol_tensor(atg_tensor* result, atg_tensor input,
    atg_tensor atol /* or None */, atg_tensor rtol /* or None */, bool hermitian);

/** aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor?
 *     rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_rank_atol_rtol_tensor_out(atg_tensor* result, atg_tensor input,
    atg_tensor atol /* or None */, atg_tensor rtol /* or None */, bool hermitian, atg_tensor out);

/** aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None,
 *     bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_matrix_rank_atol_rtol_float(atg_tensor* result, atg_tensor self,
    const double* atol /* or None */, const double* rtol /* or None */, bool hermitian);

/** aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None,
 *     bool hermitian=False, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_rank_atol_rtol_float_out(atg_tensor* result, atg_tensor self,
    const double* atol /* or None */, const double* rtol /* or None */, bool hermitian,
    atg_tensor out);

/** aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_matrix_rank(atg_tensor* result, atg_tensor self, double tol,
    bool hermitian);

/** aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_rank_out(atg_tensor* result, atg_tensor self, double tol,
    bool hermitian, atg_tensor out);

/** aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor */
ATG_API atg_error atg_linalg_matrix_rank_tol_tensor(atg_tensor* result, atg_tensor input,
    atg_tensor tol, bool hermitian);

/** aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *,
 *     Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_matrix_rank_out_tol_tensor(atg_tensor* result, atg_tensor input,
    atg_tensor tol, bool hermitian, atg_tensor out);

/** aten::linalg_multi_dot(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_linalg_multi_dot(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_linalg_multi_dot_out(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len, atg_tensor out);

/** aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor */
ATG_API atg_error atg_nested_to_padded_tensor(atg_tensor* result, atg_tensor self, double padding,
    const int64_t* output_size /* or None */, size_t output_size_len);

/** aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None,
 *     Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor */
ATG_API atg_error atg_segment_reduce(atg_tensor* result, atg_tensor data, const char* reduce,
    atg_tensor lengths /* or None */, atg_tensor indices /* or None */,
    atg_tensor offsets /* or None */, int64_t axis, bool unsafe,
    const atg_scalar* initial /* or None */);

/** aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str
 *     padding_side="right") -> Tensor */
ATG_API atg_error atg_pad_sequence(atg_tensor* result, const atg_tensor* sequences,
    size_t sequences_len, bool batch_first, double padding_value,
    const char* padding_side /* or default */);

/** aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor */
ATG_API atg_error atg_flatten_dense_tensors(atg_tensor* result, const atg_tensor* tensors,
    size_t tensors_len);

/** aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[] */
ATG_API atg_error atg_unflatten_dense_tensors(atg_tensor_list* result, atg_tensor flat,
    const atg_tensor* tensors, size_t tensors_len);

/** aten::view_as_real_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_view_as_real_copy(atg_tensor* result, atg_tensor self);

/** aten::view_as_complex_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_view_as_complex_copy(atg_tensor* result, atg_tensor self);

/** aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None)
 *     -> Tensor */
ATG_API atg_error atg_as_strided_copy(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, const int64_t* stride, size_t stride_len,
    const int64_t* storage_offset /* or None */);

/** aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor */
ATG_API atg_error atg_diagonal_copy(atg_tensor* result, atg_tensor self, int64_t offset,
    int64_t dim1, int64_t dim2);

/** aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor */
ATG_API atg_error atg_expand_copy(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len, bool implicit);

/** aten::permute_copy(Tensor self, int[] dims) -> Tensor */
ATG_API atg_error atg_permute_copy(atg_tensor* result, atg_tensor self, const int64_t* dims,
    size_t dims_len);

/** aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor */
ATG_API atg_error atg_select_copy(atg_tensor* result, atg_tensor self, int64_t dim, int64_t index);

/** aten::detach_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_detach_copy(atg_tensor* result, atg_tensor self);

/** aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
 *     step=1) -> Tensor */
ATG_API atg_error atg_slice_copy(atg_tensor* result, atg_tensor self, int64_t dim,
    const int64_t* start /* or None */, const int64_t* end /* or None */, int64_t step);

/** aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[] */
ATG_API atg_error atg_split_copy(atg_tensor_list* result, atg_tensor self, int64_t split_size,
    int64_t dim);

/** aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[] */
ATG_API atg_error atg_split_with_sizes_copy(atg_tensor_list* result, atg_tensor self,
    const int64_t* split_sizes, size_t split_sizes_len, int64_t dim);

/** aten::squeeze_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_squeeze_copy(atg_tensor* result, atg_tensor self);

/** aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor */
ATG_API atg_error atg_squeeze_copy_dim(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor */
ATG_API atg_error atg_squeeze_copy_dims(atg_tensor* result, atg_tensor self, const int64_t* dim,
    size_t dim_len);

/** aten::t_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_t_copy(atg_tensor* result, atg_tensor self);

/** aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor */
ATG_API atg_error atg_transpose_copy(atg_tensor* result, atg_tensor self, int64_t dim0,
    int64_t dim1);

/** aten::unsqueeze_copy(Tensor self, int dim) -> Tensor */
ATG_API atg_error atg_unsqueeze_copy(atg_tensor* result, atg_tensor self, int64_t dim);

/** aten::indices_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_indices_copy(atg_tensor* result, atg_tensor self);

/** aten::values_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_values_copy(atg_tensor* result, atg_tensor self);

/** aten::crow_indices_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_crow_indices_copy(atg_tensor* result, atg_tensor self);

/** aten::col_indices_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_col_indices_copy(atg_tensor* result, atg_tensor self);

/** aten::ccol_indices_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_ccol_indices_copy(atg_tensor* result, atg_tensor self);

/** aten::row_indices_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_row_indices_copy(atg_tensor* result, atg_tensor self);

/** aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[] */
ATG_API atg_error atg_unbind_copy(atg_tensor_list* result, atg_tensor self, int64_t dim);

/** aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> () */
ATG_API atg_error atg_unbind_copy_int_out(atg_tensor self, int64_t dim, const atg_tensor* out,
    size_t out_len);

/** aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) ->
 *     () */
ATG_API atg_error atg_split_copy_tensor_out(atg_tensor self, int64_t split_size, int64_t dim,
    const atg_tensor* out, size_t out_len);

/** aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[]
 *     out) -> () */
ATG_API atg_error atg_split_with_sizes_copy_out(atg_tensor self, const int64_t* split_sizes,
    size_t split_sizes_len, int64_t dim, const atg_tensor* out, size_t out_len);

/** aten::view_copy(Tensor self, SymInt[] size) -> Tensor */
ATG_API atg_error atg_view_copy(atg_tensor* result, atg_tensor self, const int64_t* size,
    size_t size_len);

/** aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor */
ATG_API atg_error atg_view_copy_dtype(atg_tensor* result, atg_tensor self, atg_dtype dtype);

/** aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor */
ATG_API atg_error atg_unfold_copy(atg_tensor* result, atg_tensor self, int64_t dimension,
    int64_t size, int64_t step);

/** aten::alias_copy(Tensor self) -> Tensor */
ATG_API atg_error atg_alias_copy(atg_tensor* result, atg_tensor self);

/** aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor */
ATG_API atg_error atg_to_padded_tensor(atg_tensor* result, atg_tensor self, double padding,
    const int64_t* output_size /* or None */, size_t output_size_len);

/** aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor?
 *     attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool
 *     enable_gqa=False) -> Tensor */
ATG_API atg_error atg_scaled_dot_product_attention(atg_tensor* result, atg_tensor query,
    atg_tensor key, atg_tensor value, atg_tensor attn_mask /* or None */, double dropout_p,
    bool is_causal, const double* scale /* or None */, bool enable_gqa);

/** aten::special_airy_ai(Tensor x) -> Tensor */
ATG_API atg_error atg_special_airy_ai(atg_tensor* result, atg_tensor x);

/** aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_airy_ai_out(atg_tensor* result, atg_tensor x, atg_tensor out);

/** aten::special_bessel_j0(Tensor self) -> Tensor */
ATG_API atg_error atg_special_bessel_j0(atg_tensor* result, atg_tensor self);

/** aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_bessel_j0_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_bessel_j1(Tensor self) -> Tensor */
ATG_API atg_error atg_special_bessel_j1(atg_tensor* result, atg_tensor self);

/** aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_bessel_j1_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_bessel_y0(Tensor self) -> Tensor */
ATG_API atg_error atg_special_bessel_y0(atg_tensor* result, atg_tensor self);

/** aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_bessel_y0_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_bessel_y1(Tensor self) -> Tensor */
ATG_API atg_error atg_special_bessel_y1(atg_tensor* result, atg_tensor self);

/** aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_bessel_y1_out(atg_tensor* result, atg_tensor self, atg_tensor out);

/** aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_t(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_t_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_t_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_t_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_t_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_t_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_u(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_u_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_u_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_u_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_u_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_u_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_v(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_v_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_v_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_v_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_v_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_v_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_w(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_w_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_chebyshev_polynomial_w_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_w_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_w_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_chebyshev_polynomial_w_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_hermite_polynomial_h(atg_tensor* result, atg_tensor x, atg_tensor n);

/** aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_hermite_polynomial_h_x_scalar(atg_tensor* result, const atg_scalar* x,
    atg_tensor n);

/** aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_hermite_polynomial_h_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_hermite_polynomial_h_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_hermite_polynomial_h_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_hermite_polynomial_h_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_hermite_polynomial_he(atg_tensor* result, atg_tensor x, atg_tensor n);

/** aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_hermite_polynomial_he_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_hermite_polynomial_he_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_hermite_polynomial_he_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_hermite_polynomial_he_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_hermite_polynomial_he_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_laguerre_polynomial_l(atg_tensor* result, atg_tensor x, atg_tensor n);

/** aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_laguerre_polynomial_l_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_laguerre_polynomial_l_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_laguerre_polynomial_l_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_laguerre_polynomial_l_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_laguerre_polynomial_l_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_legendre_polynomial_p(atg_tensor* result, atg_tensor x, atg_tensor n);

/** aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_legendre_polynomial_p_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_legendre_polynomial_p_n_scalar(atg_tensor* result, atg_tensor x,
    const atg_scalar* n);

/** aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_legendre_polynomial_p_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_legendre_polynomial_p_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_legendre_polynomial_p_n_scalar_out(atg_tensor* result, atg_tensor x,
    const atg_scalar* n, atg_tensor out);

/** aten::special_modified_bessel_i0(Tensor self) -> Tensor */
ATG_API atg_error atg_special_modified_bessel_i0(atg_tensor* result, atg_tensor self);

/** aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_modified_bessel_i0_out(atg_tensor* result, atg_tensor self,
    atg_tensor out);

/** aten::special_modified_bessel_i1(Tensor self) -> Tensor */
ATG_API atg_error atg_special_modified_bessel_i1(atg_tensor* result, atg_tensor self);

/** aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_modified_bessel_i1_out(atg_tensor* result, atg_tensor self,
    atg_tensor out);

/** aten::special_modified_bessel_k0(Tensor self) -> Tensor */
ATG_API atg_error atg_special_modified_bessel_k0(atg_tensor* result, atg_tensor self);

/** aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_modified_bessel_k0_out(atg_tensor* result, atg_tensor self,
    atg_tensor out);

/** aten::special_modified_bessel_k1(Tensor self) -> Tensor */
ATG_API atg_error atg_special_modified_bessel_k1(atg_tensor* result, atg_tensor self);

/** aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_modified_bessel_k1_out(atg_tensor* result, atg_tensor self,
    atg_tensor out);

/** aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor */
ATG_API atg_error atg_special_scaled_modified_bessel_k0(atg_tensor* result, atg_tensor x);

/** aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_scaled_modified_bessel_k0_out(atg_tensor* result, atg_tensor x,
    atg_tensor out);

/** aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor */
ATG_API atg_error atg_special_scaled_modified_bessel_k1(atg_tensor* result, atg_tensor x);

/** aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_scaled_modified_bessel_k1_out(atg_tensor* result, atg_tensor x,
    atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_t(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_t_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_t_n_scalar(atg_tensor* result,
    atg_tensor x, const atg_scalar* n);

/** aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_t_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(atg_tensor* result,
    atg_tensor x, const atg_scalar* n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_u(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_u_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_u_n_scalar(atg_tensor* result,
    atg_tensor x, const atg_scalar* n);

/** aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_u_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(atg_tensor* result,
    atg_tensor x, const atg_scalar* n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_v(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_v_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_v_n_scalar(atg_tensor* result,
    atg_tensor x, const atg_scalar* n);

/** aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_v_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(atg_tensor* result,
    atg_tensor x, const atg_scalar* n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_w(atg_tensor* result, atg_tensor x,
    atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_w_x_scalar(atg_tensor* result,
    const atg_scalar* x, atg_tensor n);

/** aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_w_n_scalar(atg_tensor* result,
    atg_tensor x, const atg_scalar* n);

/** aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_w_out(atg_tensor* result, atg_tensor x,
    atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(atg_tensor* result,
    const atg_scalar* x, atg_tensor n, atg_tensor out);

/** aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
ATG_API atg_error atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(atg_tensor* result,
    atg_tensor x, const atg_scalar* n, atg_tensor out);

/** aten::special_spherical_bessel_j0(Tensor x) -> Tensor */
ATG_API atg_error atg_special_spherical_bessel_j0(atg_tensor* result, atg_tensor x);

/** aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
ATG_API atg_error atg_special_spherical_bessel_j0_out(atg_tensor* result, atg_tensor x,
    atg_tensor out);

#endif
