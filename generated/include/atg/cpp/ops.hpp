// Written by tools/generator. Do not edit.
//
// ATen's operators. atg::f wraps atg_f, and takes any `out` arguments first.
#pragma once

#include <atg/cpp/released.hpp>

namespace atg::ops {

/** aten::set_data(Tensor(a!) self, Tensor new_data) -> () */
inline void set_data(const Tensor& self, const Tensor& new_data) {
  check(atg_set_data(self.get(), new_data.get()));
}

/** aten::data(Tensor self) -> Tensor */
inline Tensor data(const Tensor& self) {
  Tensor result{};
  check(atg_data(result.put(), self.get()));
  return result;
}

/** aten::is_leaf(Tensor self) -> bool */
inline bool is_leaf(const Tensor& self) {
  bool result{};
  check(atg_is_leaf(&result, self.get()));
  return result;
}

/** aten::output_nr(Tensor self) -> int */
inline int64_t output_nr(const Tensor& self) {
  int64_t result{};
  check(atg_output_nr(&result, self.get()));
  return result;
}

/** aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!) */
inline Tensor requires_grad_(const Tensor& self, bool requires_grad = true) {
  Tensor result{};
  check(atg_requires_grad_(result.put(), self.get(), requires_grad));
  return result;
}

/** aten::retain_grad(Tensor(a!) self) -> () */
inline void retain_grad(const Tensor& self) {
  check(atg_retain_grad(self.get()));
}

/** aten::retains_grad(Tensor self) -> bool */
inline bool retains_grad(const Tensor& self) {
  bool result{};
  check(atg_retains_grad(&result, self.get()));
  return result;
}

/** aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> native_dropout(const Tensor& input, double p,
    std::optional<bool> train) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_native_dropout(result_0.put(), result_1.put(), input.get(), p, detail::pointer(train)));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor */
inline Tensor native_dropout_backward(const Tensor& grad_output, const Tensor& mask, double scale) {
  Tensor result{};
  check(atg_native_dropout_backward(result.put(), grad_output.get(), mask.get(), scale));
  return result;
}

/** aten::dropout(Tensor input, float p, bool train) -> Tensor */
inline Tensor dropout(const Tensor& input, double p, bool train) {
  Tensor result{};
  check(atg_dropout(result.put(), input.get(), p, train));
  return result;
}

/** aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
inline Tensor dropout_(const Tensor& self, double p, bool train) {
  Tensor result{};
  check(atg_dropout_(result.put(), self.get(), p, train));
  return result;
}

/** aten::feature_dropout(Tensor input, float p, bool train) -> Tensor */
inline Tensor feature_dropout(const Tensor& input, double p, bool train) {
  Tensor result{};
  check(atg_feature_dropout(result.put(), input.get(), p, train));
  return result;
}

/** aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
inline Tensor feature_dropout_(const Tensor& self, double p, bool train) {
  Tensor result{};
  check(atg_feature_dropout_(result.put(), self.get(), p, train));
  return result;
}

/** aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor */
inline Tensor alpha_dropout(const Tensor& input, double p, bool train) {
  Tensor result{};
  check(atg_alpha_dropout(result.put(), input.get(), p, train));
  return result;
}

/** aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
inline Tensor alpha_dropout_(const Tensor& self, double p, bool train) {
  Tensor result{};
  check(atg_alpha_dropout_(result.put(), self.get(), p, train));
  return result;
}

/** aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor */
inline Tensor feature_alpha_dropout(const Tensor& input, double p, bool train) {
  Tensor result{};
  check(atg_feature_alpha_dropout(result.put(), input.get(), p, train));
  return result;
}

/** aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!) */
inline Tensor feature_alpha_dropout_(const Tensor& self, double p, bool train) {
  Tensor result{};
  check(atg_feature_alpha_dropout_(result.put(), self.get(), p, train));
  return result;
}

/** aten::abs(Tensor self) -> Tensor */
inline Tensor abs(const Tensor& self) {
  Tensor result{};
  check(atg_abs(result.put(), self.get()));
  return result;
}

/** aten::abs_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor abs_(const Tensor& self) {
  Tensor result{};
  check(atg_abs_(result.put(), self.get()));
  return result;
}

/** aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor abs_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_abs_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::absolute(Tensor self) -> Tensor */
inline Tensor absolute(const Tensor& self) {
  Tensor result{};
  check(atg_absolute(result.put(), self.get()));
  return result;
}

/** aten::absolute_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor absolute_(const Tensor& self) {
  Tensor result{};
  check(atg_absolute_(result.put(), self.get()));
  return result;
}

/** aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor absolute_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_absolute_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::angle(Tensor self) -> Tensor */
inline Tensor angle(const Tensor& self) {
  Tensor result{};
  check(atg_angle(result.put(), self.get()));
  return result;
}

/** aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor angle_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_angle_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::view_as_real(Tensor(a) self) -> Tensor(a) */
inline Tensor view_as_real(const Tensor& self) {
  Tensor result{};
  check(atg_view_as_real(result.put(), self.get()));
  return result;
}

/** aten::view_as_complex(Tensor(a) self) -> Tensor(a) */
inline Tensor view_as_complex(const Tensor& self) {
  Tensor result{};
  check(atg_view_as_complex(result.put(), self.get()));
  return result;
}

/** aten::sgn(Tensor self) -> Tensor */
inline Tensor sgn(const Tensor& self) {
  Tensor result{};
  check(atg_sgn(result.put(), self.get()));
  return result;
}

/** aten::sgn_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sgn_(const Tensor& self) {
  Tensor result{};
  check(atg_sgn_(result.put(), self.get()));
  return result;
}

/** aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sgn_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sgn_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor chalf(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_chalf(result.put(), self.get(), detail::constant(memory_format)));
  return result;
}

/** aten::real(Tensor(a) self) -> Tensor(a) */
inline Tensor real(const Tensor& self) {
  Tensor result{};
  check(atg_real(result.put(), self.get()));
  return result;
}

/** aten::imag(Tensor(a) self) -> Tensor(a) */
inline Tensor imag(const Tensor& self) {
  Tensor result{};
  check(atg_imag(result.put(), self.get()));
  return result;
}

/** aten::conj(Tensor(a) self) -> Tensor(a) */
inline Tensor conj(const Tensor& self) {
  Tensor result{};
  check(atg_conj(result.put(), self.get()));
  return result;
}

/** aten::conj_physical(Tensor self) -> Tensor */
inline Tensor conj_physical(const Tensor& self) {
  Tensor result{};
  check(atg_conj_physical(result.put(), self.get()));
  return result;
}

/** aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor conj_physical_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_conj_physical_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::conj_physical_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor conj_physical_(const Tensor& self) {
  Tensor result{};
  check(atg_conj_physical_(result.put(), self.get()));
  return result;
}

/** aten::resolve_conj(Tensor(a) self) -> Tensor(a) */
inline Tensor resolve_conj(const Tensor& self) {
  Tensor result{};
  check(atg_resolve_conj(result.put(), self.get()));
  return result;
}

/** aten::resolve_neg(Tensor(a) self) -> Tensor(a) */
inline Tensor resolve_neg(const Tensor& self) {
  Tensor result{};
  check(atg_resolve_neg(result.put(), self.get()));
  return result;
}

/** aten::acos(Tensor self) -> Tensor */
inline Tensor acos(const Tensor& self) {
  Tensor result{};
  check(atg_acos(result.put(), self.get()));
  return result;
}

/** aten::acos_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor acos_(const Tensor& self) {
  Tensor result{};
  check(atg_acos_(result.put(), self.get()));
  return result;
}

/** aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor acos_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_acos_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::arccos(Tensor self) -> Tensor */
inline Tensor arccos(const Tensor& self) {
  Tensor result{};
  check(atg_arccos(result.put(), self.get()));
  return result;
}

/** aten::arccos_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor arccos_(const Tensor& self) {
  Tensor result{};
  check(atg_arccos_(result.put(), self.get()));
  return result;
}

/** aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arccos_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_arccos_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True) -> Tensor */
inline Tensor avg_pool1d(const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, bool ceil_mode = false, bool count_include_pad = true) {
  Tensor result{};
  check(atg_avg_pool1d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode, count_include_pad));
  return result;
}

/** aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor */
inline Tensor adaptive_avg_pool1d(const Tensor& self, List<int64_t> output_size) {
  Tensor result{};
  check(atg_adaptive_avg_pool1d(result.put(), self.get(), output_size.data(), output_size.size()));
  return result;
}

/** aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> adaptive_max_pool1d(const Tensor& self,
    List<int64_t> output_size) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_adaptive_max_pool1d(result_0.put(), result_1.put(), self.get(), output_size.data(),
      output_size.size()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
inline Tensor add(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_add(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!) */
inline Tensor add_(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_add_(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
inline Tensor add_out(const Tensor& out, const Tensor& self, const Tensor& other,
    const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_add_out(result.put(), self.get(), other.get(), alpha.get(), out.get()));
  return result;
}

/** aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
inline Tensor add_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_add_scalar(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!) */
inline Tensor add_scalar_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_add_scalar_(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor */
inline Tensor addmv(const Tensor& self, const Tensor& mat, const Tensor& vec,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmv(result.put(), self.get(), mat.get(), vec.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor(a!) */
inline Tensor addmv_(const Tensor& self, const Tensor& mat, const Tensor& vec,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmv_(result.put(), self.get(), mat.get(), vec.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor addmv_out(const Tensor& out, const Tensor& self, const Tensor& mat, const Tensor& vec,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmv_out(result.put(), self.get(), mat.get(), vec.get(), beta.get(), alpha.get(),
      out.get()));
  return result;
}

/** aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor */
inline Tensor addr(const Tensor& self, const Tensor& vec1, const Tensor& vec2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addr(result.put(), self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor(a!) */
inline Tensor addr_(const Tensor& self, const Tensor& vec1, const Tensor& vec2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addr_(result.put(), self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor addr_out(const Tensor& out, const Tensor& self, const Tensor& vec1,
    const Tensor& vec2, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addr_out(result.put(), self.get(), vec1.get(), vec2.get(), beta.get(), alpha.get(),
      out.get()));
  return result;
}

/** aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor */
inline Tensor affine_grid_generator(const Tensor& theta, List<int64_t> size, bool align_corners) {
  Tensor result{};
  check(atg_affine_grid_generator(result.put(), theta.get(), size.data(), size.size(),
      align_corners));
  return result;
}

/** aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
 *     */
inline Tensor affine_grid_generator_backward(const Tensor& grad, List<int64_t> size,
    bool align_corners) {
  Tensor result{};
  check(atg_affine_grid_generator_backward(result.put(), grad.get(), size.data(), size.size(),
      align_corners));
  return result;
}

/** aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor */
inline Tensor all_dim(const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result{};
  check(atg_all_dim(result.put(), self.get(), dim, keepdim));
  return result;
}

/** aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor */
inline Tensor all_dims(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_all_dims(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor all_dim_out(const Tensor& out, const Tensor& self, int64_t dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_all_dim_out(result.put(), self.get(), dim, keepdim, out.get()));
  return result;
}

/** aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor all_dims_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result{};
  check(atg_all_dims_out(result.put(), self.get(), dim.data(), dim.size(), keepdim, out.get()));
  return result;
}

/** aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
 *     equal_nan=False) -> bool */
inline bool allclose(const Tensor& self, const Tensor& other, double rtol = 1e-05,
    double atol = 1e-08, bool equal_nan = false) {
  bool result{};
  check(atg_allclose(&result, self.get(), other.get(), rtol, atol, equal_nan));
  return result;
}

/** aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor */
inline Tensor any_dim(const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result{};
  check(atg_any_dim(result.put(), self.get(), dim, keepdim));
  return result;
}

/** aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor */
inline Tensor any_dims(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_any_dims(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor any_dim_out(const Tensor& out, const Tensor& self, int64_t dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_any_dim_out(result.put(), self.get(), dim, keepdim, out.get()));
  return result;
}

/** aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor any_dims_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result{};
  check(atg_any_dims_out(result.put(), self.get(), dim.data(), dim.size(), keepdim, out.get()));
  return result;
}

/** aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
inline Tensor arange(const Scalar& end, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_arange(result.put(), end.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor arange_start(const Scalar& start, const Scalar& end, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_arange_start(result.put(), start.get(), end.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor arange_start_step(const Scalar& start, const Scalar& end, const Scalar& step = 1,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_arange_start_step(result.put(), start.get(), end.get(), step.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arange_out(const Tensor& out, const Scalar& end) {
  Tensor result{};
  check(atg_arange_out(result.put(), end.get(), out.get()));
  return result;
}

/** aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor arange_start_out(const Tensor& out, const Scalar& start, const Scalar& end,
    const Scalar& step = 1) {
  Tensor result{};
  check(atg_arange_start_out(result.put(), start.get(), end.get(), step.get(), out.get()));
  return result;
}

/** aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor */
inline Tensor argmax(const Tensor& self, std::optional<int64_t> dim = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_argmax(result.put(), self.get(), detail::pointer(dim), keepdim));
  return result;
}

/** aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor argmax_out(const Tensor& out, const Tensor& self, std::optional<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result{};
  check(atg_argmax_out(result.put(), self.get(), detail::pointer(dim), keepdim, out.get()));
  return result;
}

/** aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor */
inline Tensor argmin(const Tensor& self, std::optional<int64_t> dim = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_argmin(result.put(), self.get(), detail::pointer(dim), keepdim));
  return result;
}

/** aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor argmin_out(const Tensor& out, const Tensor& self, std::optional<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result{};
  check(atg_argmin_out(result.put(), self.get(), detail::pointer(dim), keepdim, out.get()));
  return result;
}

/** aten::acosh(Tensor self) -> Tensor */
inline Tensor acosh(const Tensor& self) {
  Tensor result{};
  check(atg_acosh(result.put(), self.get()));
  return result;
}

/** aten::acosh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor acosh_(const Tensor& self) {
  Tensor result{};
  check(atg_acosh_(result.put(), self.get()));
  return result;
}

/** aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor acosh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_acosh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::arccosh(Tensor self) -> Tensor */
inline Tensor arccosh(const Tensor& self) {
  Tensor result{};
  check(atg_arccosh(result.put(), self.get()));
  return result;
}

/** aten::arccosh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor arccosh_(const Tensor& self) {
  Tensor result{};
  check(atg_arccosh_(result.put(), self.get()));
  return result;
}

/** aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arccosh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_arccosh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::asinh(Tensor self) -> Tensor */
inline Tensor asinh(const Tensor& self) {
  Tensor result{};
  check(atg_asinh(result.put(), self.get()));
  return result;
}

/** aten::asinh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor asinh_(const Tensor& self) {
  Tensor result{};
  check(atg_asinh_(result.put(), self.get()));
  return result;
}

/** aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor asinh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_asinh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::arcsinh(Tensor self) -> Tensor */
inline Tensor arcsinh(const Tensor& self) {
  Tensor result{};
  check(atg_arcsinh(result.put(), self.get()));
  return result;
}

/** aten::arcsinh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor arcsinh_(const Tensor& self) {
  Tensor result{};
  check(atg_arcsinh_(result.put(), self.get()));
  return result;
}

/** aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arcsinh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_arcsinh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::atanh(Tensor self) -> Tensor */
inline Tensor atanh(const Tensor& self) {
  Tensor result{};
  check(atg_atanh(result.put(), self.get()));
  return result;
}

/** aten::atanh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor atanh_(const Tensor& self) {
  Tensor result{};
  check(atg_atanh_(result.put(), self.get()));
  return result;
}

/** aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor atanh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_atanh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::arctanh(Tensor self) -> Tensor */
inline Tensor arctanh(const Tensor& self) {
  Tensor result{};
  check(atg_arctanh(result.put(), self.get()));
  return result;
}

/** aten::arctanh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor arctanh_(const Tensor& self) {
  Tensor result{};
  check(atg_arctanh_(result.put(), self.get()));
  return result;
}

/** aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arctanh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_arctanh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) ->
 *     Tensor(a) */
inline Tensor as_strided(const Tensor& self, List<int64_t> size, List<int64_t> stride,
    std::optional<int64_t> storage_offset = {}) {
  Tensor result{};
  check(atg_as_strided(result.put(), self.get(), size.data(), size.size(), stride.data(),
      stride.size(), detail::pointer(storage_offset)));
  return result;
}

/** aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None)
 *     -> Tensor(a!) */
inline Tensor as_strided_(const Tensor& self, List<int64_t> size, List<int64_t> stride,
    std::optional<int64_t> storage_offset = {}) {
  Tensor result{};
  check(atg_as_strided_(result.put(), self.get(), size.data(), size.size(), stride.data(),
      stride.size(), detail::pointer(storage_offset)));
  return result;
}

/** aten::asin(Tensor self) -> Tensor */
inline Tensor asin(const Tensor& self) {
  Tensor result{};
  check(atg_asin(result.put(), self.get()));
  return result;
}

/** aten::asin_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor asin_(const Tensor& self) {
  Tensor result{};
  check(atg_asin_(result.put(), self.get()));
  return result;
}

/** aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor asin_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_asin_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::arcsin(Tensor self) -> Tensor */
inline Tensor arcsin(const Tensor& self) {
  Tensor result{};
  check(atg_arcsin(result.put(), self.get()));
  return result;
}

/** aten::arcsin_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor arcsin_(const Tensor& self) {
  Tensor result{};
  check(atg_arcsin_(result.put(), self.get()));
  return result;
}

/** aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arcsin_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_arcsin_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::atan(Tensor self) -> Tensor */
inline Tensor atan(const Tensor& self) {
  Tensor result{};
  check(atg_atan(result.put(), self.get()));
  return result;
}

/** aten::atan_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor atan_(const Tensor& self) {
  Tensor result{};
  check(atg_atan_(result.put(), self.get()));
  return result;
}

/** aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor atan_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_atan_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::arctan(Tensor self) -> Tensor */
inline Tensor arctan(const Tensor& self) {
  Tensor result{};
  check(atg_arctan(result.put(), self.get()));
  return result;
}

/** aten::arctan_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor arctan_(const Tensor& self) {
  Tensor result{};
  check(atg_arctan_(result.put(), self.get()));
  return result;
}

/** aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arctan_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_arctan_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::atleast_1d(Tensor self) -> Tensor */
inline Tensor atleast_1d(const Tensor& self) {
  Tensor result{};
  check(atg_atleast_1d(result.put(), self.get()));
  return result;
}

/** aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> atleast_1d_sequence(List<Tensor> tensors) {
  TensorList result{};
  check(atg_atleast_1d_sequence(result.put(), detail::handles(tensors), tensors.size()));
  return result.tensors();
}

/** aten::atleast_2d(Tensor self) -> Tensor */
inline Tensor atleast_2d(const Tensor& self) {
  Tensor result{};
  check(atg_atleast_2d(result.put(), self.get()));
  return result;
}

/** aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> atleast_2d_sequence(List<Tensor> tensors) {
  TensorList result{};
  check(atg_atleast_2d_sequence(result.put(), detail::handles(tensors), tensors.size()));
  return result.tensors();
}

/** aten::atleast_3d(Tensor self) -> Tensor */
inline Tensor atleast_3d(const Tensor& self) {
  Tensor result{};
  check(atg_atleast_3d(result.put(), self.get()));
  return result;
}

/** aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> atleast_3d_sequence(List<Tensor> tensors) {
  TensorList result{};
  check(atg_atleast_3d_sequence(result.put(), detail::handles(tensors), tensors.size()));
  return result.tensors();
}

/** aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor */
inline Tensor baddbmm(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_baddbmm(result.put(), self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
 *     -> Tensor(a!) */
inline Tensor baddbmm_(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_baddbmm_(result.put(), self.get(), batch1.get(), batch2.get(), beta.get(),
      alpha.get()));
  return result;
}

/** aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor baddbmm_out(const Tensor& out, const Tensor& self, const Tensor& batch1,
    const Tensor& batch2, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_baddbmm_out(result.put(), self.get(), batch1.get(), batch2.get(), beta.get(),
      alpha.get(), out.get()));
  return result;
}

/** aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar
 *     beta=1, Scalar alpha=1) -> Tensor */
inline Tensor baddbmm_dtype(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
    Dtype out_dtype, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_baddbmm_dtype(result.put(), self.get(), batch1.get(), batch2.get(),
      atg_dtype(out_dtype), beta.get(), alpha.get()));
  return result;
}

/** aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
 *     Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
inline Tensor baddbmm_dtype_out(const Tensor& out, const Tensor& self, const Tensor& batch1,
    const Tensor& batch2, Dtype out_dtype, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_baddbmm_dtype_out(result.put(), self.get(), batch1.get(), batch2.get(),
      atg_dtype(out_dtype), beta.get(), alpha.get(), out.get()));
  return result;
}

/** aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor bartlett_window(int64_t window_length, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_bartlett_window(result.put(), window_length, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor bartlett_window_periodic(int64_t window_length, bool periodic,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_bartlett_window_periodic(result.put(), window_length, periodic, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
 *     running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor */
inline Tensor batch_norm(const Tensor& input, Optional<Tensor> weight, Optional<Tensor> bias,
    Optional<Tensor> running_mean, Optional<Tensor> running_var, bool training, double momentum,
    double eps, bool cudnn_enabled) {
  Tensor result{};
  check(atg_batch_norm(result.put(), input.get(), weight.get(), bias.get(), running_mean.get(),
      running_var.get(), training, momentum, eps, cudnn_enabled));
  return result;
}

/** aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var,
 *     float eps, float output_scale, int output_zero_point) -> Tensor */
inline Tensor quantized_batch_norm(const Tensor& input, Optional<Tensor> weight,
    Optional<Tensor> bias, const Tensor& mean, const Tensor& var, double eps, double output_scale,
    int64_t output_zero_point) {
  Tensor result{};
  check(atg_quantized_batch_norm(result.put(), input.get(), weight.get(), bias.get(), mean.get(),
      var.get(), eps, output_scale, output_zero_point));
  return result;
}

/** aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor */
inline Tensor bernoulli(const Tensor& self, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_bernoulli(result.put(), self.get(), generator.get()));
  return result;
}

/** aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bernoulli_out(const Tensor& out, const Tensor& self,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_bernoulli_out(result.put(), self.get(), generator.get(), out.get()));
  return result;
}

/** aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
 *     */
inline Tensor bernoulli_(const Tensor& self, const Tensor& p, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_bernoulli_(result.put(), self.get(), p.get(), generator.get()));
  return result;
}

/** aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
 *     */
inline Tensor bernoulli_float_(const Tensor& self, double p = 0.5,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_bernoulli_float_(result.put(), self.get(), p, generator.get()));
  return result;
}

/** aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor */
inline Tensor bernoulli_p(const Tensor& self, double p, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_bernoulli_p(result.put(), self.get(), p, generator.get()));
  return result;
}

/** aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor */
inline Tensor bilinear(const Tensor& input1, const Tensor& input2, const Tensor& weight,
    Optional<Tensor> bias = {}) {
  Tensor result{};
  check(atg_bilinear(result.put(), input1.get(), input2.get(), weight.get(), bias.get()));
  return result;
}

/** aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean)
 *     -> Tensor */
inline Tensor binary_cross_entropy(const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_binary_cross_entropy(result.put(), self.get(), target.get(), weight.get(), reduction));
  return result;
}

/** aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int
 *     reduction=Mean, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor binary_cross_entropy_out(const Tensor& out, const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_binary_cross_entropy_out(result.put(), self.get(), target.get(), weight.get(),
      reduction, out.get()));
  return result;
}

/** aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor?
 *     weight=None, int reduction=Mean) -> Tensor */
inline Tensor binary_cross_entropy_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, Optional<Tensor> weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_binary_cross_entropy_backward(result.put(), grad_output.get(), self.get(), target.get(),
      weight.get(), reduction));
  return result;
}

/** aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
 *     Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor binary_cross_entropy_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_binary_cross_entropy_backward_grad_input(result.put(), grad_output.get(), self.get(),
      target.get(), weight.get(), reduction, grad_input.get()));
  return result;
}

/** aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor?
 *     pos_weight=None, int reduction=Mean) -> Tensor */
inline Tensor binary_cross_entropy_with_logits(const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, Optional<Tensor> pos_weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_binary_cross_entropy_with_logits(result.put(), self.get(), target.get(), weight.get(),
      pos_weight.get(), reduction));
  return result;
}

/** aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor */
inline Tensor bincount(const Tensor& self, Optional<Tensor> weights = {}, int64_t minlength = 0) {
  Tensor result{};
  check(atg_bincount(result.put(), self.get(), weights.get(), minlength));
  return result;
}

/** aten::bitwise_not(Tensor self) -> Tensor */
inline Tensor bitwise_not(const Tensor& self) {
  Tensor result{};
  check(atg_bitwise_not(result.put(), self.get()));
  return result;
}

/** aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor bitwise_not_(const Tensor& self) {
  Tensor result{};
  check(atg_bitwise_not_(result.put(), self.get()));
  return result;
}

/** aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_not_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_bitwise_not_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor copysign_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_copysign_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor copysign(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_copysign(result.put(), self.get(), other.get()));
  return result;
}

/** aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor copysign_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_copysign_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor copysign_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_copysign_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor copysign_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_copysign_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor copysign_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_copysign_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::logical_not(Tensor self) -> Tensor */
inline Tensor logical_not(const Tensor& self) {
  Tensor result{};
  check(atg_logical_not(result.put(), self.get()));
  return result;
}

/** aten::logical_not_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor logical_not_(const Tensor& self) {
  Tensor result{};
  check(atg_logical_not_(result.put(), self.get()));
  return result;
}

/** aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logical_not_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_logical_not_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::logical_xor(Tensor self, Tensor other) -> Tensor */
inline Tensor logical_xor(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_xor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor logical_xor_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_xor_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logical_xor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_xor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::logical_and(Tensor self, Tensor other) -> Tensor */
inline Tensor logical_and(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_and(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor logical_and_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_and_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logical_and_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_and_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::logical_or(Tensor self, Tensor other) -> Tensor */
inline Tensor logical_or(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_or(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor logical_or_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_or_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logical_or_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logical_or_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor blackman_window(int64_t window_length, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_blackman_window(result.put(), window_length, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor blackman_window_periodic(int64_t window_length, bool periodic,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_blackman_window_periodic(result.put(), window_length, periodic, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::bmm(Tensor self, Tensor mat2) -> Tensor */
inline Tensor bmm(const Tensor& self, const Tensor& mat2) {
  Tensor result{};
  check(atg_bmm(result.put(), self.get(), mat2.get()));
  return result;
}

/** aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bmm_out(const Tensor& out, const Tensor& self, const Tensor& mat2) {
  Tensor result{};
  check(atg_bmm_out(result.put(), self.get(), mat2.get(), out.get()));
  return result;
}

/** aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor */
inline Tensor bmm_dtype(const Tensor& self, const Tensor& mat2, Dtype out_dtype) {
  Tensor result{};
  check(atg_bmm_dtype(result.put(), self.get(), mat2.get(), atg_dtype(out_dtype)));
  return result;
}

/** aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor bmm_dtype_out(const Tensor& out, const Tensor& self, const Tensor& mat2,
    Dtype out_dtype) {
  Tensor result{};
  check(atg_bmm_dtype_out(result.put(), self.get(), mat2.get(), atg_dtype(out_dtype), out.get()));
  return result;
}

/** aten::broadcast_tensors(Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> broadcast_tensors(List<Tensor> tensors) {
  TensorList result{};
  check(atg_broadcast_tensors(result.put(), detail::handles(tensors), tensors.size()));
  return result.tensors();
}

/** aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a) */
inline Tensor broadcast_to(const Tensor& self, List<int64_t> size) {
  Tensor result{};
  check(atg_broadcast_to(result.put(), self.get(), size.data(), size.size()));
  return result;
}

/** aten::cat(Tensor[] tensors, int dim=0) -> Tensor */
inline Tensor cat(List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_cat(result.put(), detail::handles(tensors), tensors.size(), dim));
  return result;
}

/** aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor cat_out(const Tensor& out, List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_cat_out(result.put(), detail::handles(tensors), tensors.size(), dim, out.get()));
  return result;
}

/** aten::concat(Tensor[] tensors, int dim=0) -> Tensor */
inline Tensor concat(List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_concat(result.put(), detail::handles(tensors), tensors.size(), dim));
  return result;
}

/** aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor concat_out(const Tensor& out, List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_concat_out(result.put(), detail::handles(tensors), tensors.size(), dim, out.get()));
  return result;
}

/** aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor */
inline Tensor concatenate(List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_concatenate(result.put(), detail::handles(tensors), tensors.size(), dim));
  return result;
}

/** aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor concatenate_out(const Tensor& out, List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_concatenate_out(result.put(), detail::handles(tensors), tensors.size(), dim,
      out.get()));
  return result;
}

/** aten::block_diag(Tensor[] tensors) -> Tensor */
inline Tensor block_diag(List<Tensor> tensors) {
  Tensor result{};
  check(atg_block_diag(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::ceil(Tensor self) -> Tensor */
inline Tensor ceil(const Tensor& self) {
  Tensor result{};
  check(atg_ceil(result.put(), self.get()));
  return result;
}

/** aten::ceil_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor ceil_(const Tensor& self) {
  Tensor result{};
  check(atg_ceil_(result.put(), self.get()));
  return result;
}

/** aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ceil_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_ceil_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::chain_matmul(Tensor[] matrices) -> Tensor */
inline Tensor chain_matmul(List<Tensor> matrices) {
  Tensor result{};
  check(atg_chain_matmul(result.put(), detail::handles(matrices), matrices.size()));
  return result;
}

/** aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor chain_matmul_out(const Tensor& out, List<Tensor> matrices) {
  Tensor result{};
  check(atg_chain_matmul_out(result.put(), detail::handles(matrices), matrices.size(), out.get()));
  return result;
}

/** aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[] */
inline std::vector<Tensor> unsafe_chunk(const Tensor& self, int64_t chunks, int64_t dim = 0) {
  TensorList result{};
  check(atg_unsafe_chunk(result.put(), self.get(), chunks, dim));
  return result.tensors();
}

/** aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> chunk(const Tensor& self, int64_t chunks, int64_t dim = 0) {
  TensorList result{};
  check(atg_chunk(result.put(), self.get(), chunks, dim));
  return result.tensors();
}

/** aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> tensor_split(const Tensor& self, int64_t sections, int64_t dim = 0) {
  TensorList result{};
  check(atg_tensor_split(result.put(), self.get(), sections, dim));
  return result.tensors();
}

/** aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> tensor_split_indices(const Tensor& self, List<int64_t> indices,
    int64_t dim = 0) {
  TensorList result{};
  check(atg_tensor_split_indices(result.put(), self.get(), indices.data(), indices.size(), dim));
  return result.tensors();
}

/** aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor
 *     tensor_indices_or_sections, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> tensor_split_tensor_indices_or_sections(const Tensor& self,
    const Tensor& tensor_indices_or_sections, int64_t dim = 0) {
  TensorList result{};
  check(atg_tensor_split_tensor_indices_or_sections(result.put(), self.get(),
      tensor_indices_or_sections.get(), dim));
  return result.tensors();
}

/** aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor */
inline Tensor clamp(const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  Tensor result{};
  check(atg_clamp(result.put(), self.get(), detail::scalar(min), detail::scalar(max)));
  return result;
}

/** aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor */
inline Tensor clamp_tensor(const Tensor& self, Optional<Tensor> min = {},
    Optional<Tensor> max = {}) {
  Tensor result{};
  check(atg_clamp_tensor(result.put(), self.get(), min.get(), max.get()));
  return result;
}

/** aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!) */
inline Tensor clamp_(const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  Tensor result{};
  check(atg_clamp_(result.put(), self.get(), detail::scalar(min), detail::scalar(max)));
  return result;
}

/** aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!) */
inline Tensor clamp_tensor_(const Tensor& self, Optional<Tensor> min = {},
    Optional<Tensor> max = {}) {
  Tensor result{};
  check(atg_clamp_tensor_(result.put(), self.get(), min.get(), max.get()));
  return result;
}

/** aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor clamp_out(const Tensor& out, const Tensor& self,
    const std::optional<Scalar>& min = {}, const std::optional<Scalar>& max = {}) {
  Tensor result{};
  check(atg_clamp_out(result.put(), self.get(), detail::scalar(min), detail::scalar(max),
      out.get()));
  return result;
}

/** aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor clamp_tensor_out(const Tensor& out, const Tensor& self, Optional<Tensor> min = {},
    Optional<Tensor> max = {}) {
  Tensor result{};
  check(atg_clamp_tensor_out(result.put(), self.get(), min.get(), max.get(), out.get()));
  return result;
}

/** aten::clamp_max(Tensor self, Scalar max) -> Tensor */
inline Tensor clamp_max(const Tensor& self, const Scalar& max) {
  Tensor result{};
  check(atg_clamp_max(result.put(), self.get(), max.get()));
  return result;
}

/** aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor */
inline Tensor clamp_max_tensor(const Tensor& self, const Tensor& max) {
  Tensor result{};
  check(atg_clamp_max_tensor(result.put(), self.get(), max.get()));
  return result;
}

/** aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!) */
inline Tensor clamp_max_(const Tensor& self, const Scalar& max) {
  Tensor result{};
  check(atg_clamp_max_(result.put(), self.get(), max.get()));
  return result;
}

/** aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!) */
inline Tensor clamp_max_tensor_(const Tensor& self, const Tensor& max) {
  Tensor result{};
  check(atg_clamp_max_tensor_(result.put(), self.get(), max.get()));
  return result;
}

/** aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor clamp_max_out(const Tensor& out, const Tensor& self, const Scalar& max) {
  Tensor result{};
  check(atg_clamp_max_out(result.put(), self.get(), max.get(), out.get()));
  return result;
}

/** aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor clamp_max_tensor_out(const Tensor& out, const Tensor& self, const Tensor& max) {
  Tensor result{};
  check(atg_clamp_max_tensor_out(result.put(), self.get(), max.get(), out.get()));
  return result;
}

/** aten::clamp_min(Tensor self, Scalar min) -> Tensor */
inline Tensor clamp_min(const Tensor& self, const Scalar& min) {
  Tensor result{};
  check(atg_clamp_min(result.put(), self.get(), min.get()));
  return result;
}

/** aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor */
inline Tensor clamp_min_tensor(const Tensor& self, const Tensor& min) {
  Tensor result{};
  check(atg_clamp_min_tensor(result.put(), self.get(), min.get()));
  return result;
}

/** aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!) */
inline Tensor clamp_min_(const Tensor& self, const Scalar& min) {
  Tensor result{};
  check(atg_clamp_min_(result.put(), self.get(), min.get()));
  return result;
}

/** aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!) */
inline Tensor clamp_min_tensor_(const Tensor& self, const Tensor& min) {
  Tensor result{};
  check(atg_clamp_min_tensor_(result.put(), self.get(), min.get()));
  return result;
}

/** aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor clamp_min_out(const Tensor& out, const Tensor& self, const Scalar& min) {
  Tensor result{};
  check(atg_clamp_min_out(result.put(), self.get(), min.get(), out.get()));
  return result;
}

/** aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor clamp_min_tensor_out(const Tensor& out, const Tensor& self, const Tensor& min) {
  Tensor result{};
  check(atg_clamp_min_tensor_out(result.put(), self.get(), min.get(), out.get()));
  return result;
}

/** aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor */
inline Tensor clip(const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  Tensor result{};
  check(atg_clip(result.put(), self.get(), detail::scalar(min), detail::scalar(max)));
  return result;
}

/** aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor */
inline Tensor clip_tensor(const Tensor& self, Optional<Tensor> min = {},
    Optional<Tensor> max = {}) {
  Tensor result{};
  check(atg_clip_tensor(result.put(), self.get(), min.get(), max.get()));
  return result;
}

/** aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!) */
inline Tensor clip_(const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  Tensor result{};
  check(atg_clip_(result.put(), self.get(), detail::scalar(min), detail::scalar(max)));
  return result;
}

/** aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!) */
inline Tensor clip_tensor_(const Tensor& self, Optional<Tensor> min = {},
    Optional<Tensor> max = {}) {
  Tensor result{};
  check(atg_clip_tensor_(result.put(), self.get(), min.get(), max.get()));
  return result;
}

/** aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor clip_out(const Tensor& out, const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  Tensor result{};
  check(atg_clip_out(result.put(), self.get(), detail::scalar(min), detail::scalar(max),
      out.get()));
  return result;
}

/** aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor clip_tensor_out(const Tensor& out, const Tensor& self, Optional<Tensor> min = {},
    Optional<Tensor> max = {}) {
  Tensor result{};
  check(atg_clip_tensor_out(result.put(), self.get(), min.get(), max.get(), out.get()));
  return result;
}

/** aten::complex(Tensor real, Tensor imag) -> Tensor */
inline Tensor complex(const Tensor& real, const Tensor& imag) {
  Tensor result{};
  check(atg_complex(result.put(), real.get(), imag.get()));
  return result;
}

/** aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor complex_out(const Tensor& out, const Tensor& real, const Tensor& imag) {
  Tensor result{};
  check(atg_complex_out(result.put(), real.get(), imag.get(), out.get()));
  return result;
}

/** aten::polar(Tensor abs, Tensor angle) -> Tensor */
inline Tensor polar(const Tensor& abs, const Tensor& angle) {
  Tensor result{};
  check(atg_polar(result.put(), abs.get(), angle.get()));
  return result;
}

/** aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor polar_out(const Tensor& out, const Tensor& abs, const Tensor& angle) {
  Tensor result{};
  check(atg_polar_out(result.put(), abs.get(), angle.get(), out.get()));
  return result;
}

/** aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor */
inline Tensor constant_pad_nd(const Tensor& self, List<int64_t> pad, const Scalar& value = 0) {
  Tensor result{};
  check(atg_constant_pad_nd(result.put(), self.get(), pad.data(), pad.size(), value.get()));
  return result;
}

/** aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
 *     */
inline Tensor contiguous(const Tensor& self,
    MemoryFormat memory_format = MemoryFormat::Contiguous) {
  Tensor result{};
  check(atg_contiguous(result.put(), self.get(), atg_memory_format(memory_format)));
  return result;
}

/** aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding,
 *     SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor */
inline Tensor convolution(const Tensor& input, const Tensor& weight, Optional<Tensor> bias,
    List<int64_t> stride, List<int64_t> padding, List<int64_t> dilation, bool transposed,
    List<int64_t> output_padding, int64_t groups) {
  Tensor result{};
  check(atg_convolution(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), dilation.data(), dilation.size(), transposed,
      output_padding.data(), output_padding.size(), groups));
  return result;
}

/** aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]?
 *     bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[]
 *     output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> convolution_backward(const Tensor& grad_output,
    const Tensor& input, const Tensor& weight, List<int64_t> bias_sizes, List<int64_t> stride,
    List<int64_t> padding, List<int64_t> dilation, bool transposed, List<int64_t> output_padding,
    int64_t groups, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_convolution_backward(result_0.put(), result_1.put(), result_2.put(), grad_output.get(),
      input.get(), weight.get(), bias_sizes.data(), bias_sizes.size(), stride.data(), stride.size(),
      padding.data(), padding.size(), dilation.data(), dilation.size(), transposed,
      output_padding.data(), output_padding.size(), groups, output_mask.data(),
      output_mask.size()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1]
 *     padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor */
inline Tensor conv1d(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, List<int64_t> padding = {}, List<int64_t> dilation = {},
    int64_t groups = 1) {
  Tensor result{};
  check(atg_conv1d(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), dilation.data(), dilation.size(), groups));
  return result;
}

/** aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2]
 *     padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor */
inline Tensor conv2d(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, List<int64_t> padding = {}, List<int64_t> dilation = {},
    int64_t groups = 1) {
  Tensor result{};
  check(atg_conv2d(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), dilation.data(), dilation.size(), groups));
  return result;
}

/** aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3]
 *     padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor */
inline Tensor conv3d(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, List<int64_t> padding = {}, List<int64_t> dilation = {},
    int64_t groups = 1) {
  Tensor result{};
  check(atg_conv3d(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), dilation.data(), dilation.size(), groups));
  return result;
}

/** aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str
 *     padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor */
inline Tensor conv1d_padding(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, Text padding = "valid", List<int64_t> dilation = {},
    int64_t groups = 1) {
  Tensor result{};
  check(atg_conv1d_padding(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.get(), dilation.data(), dilation.size(), groups));
  return result;
}

/** aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str
 *     padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor */
inline Tensor conv2d_padding(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, Text padding = "valid", List<int64_t> dilation = {},
    int64_t groups = 1) {
  Tensor result{};
  check(atg_conv2d_padding(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.get(), dilation.data(), dilation.size(), groups));
  return result;
}

/** aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str
 *     padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor */
inline Tensor conv3d_padding(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {},
    List<int64_t> stride = {}, Text padding = "valid", List<int64_t> dilation = {},
    int64_t groups = 1) {
  Tensor result{};
  check(atg_conv3d_padding(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.get(), dilation.data(), dilation.size(), groups));
  return result;
}

/** aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor */
inline Tensor conv_tbc(const Tensor& self, const Tensor& weight, const Tensor& bias,
    int64_t pad = 0) {
  Tensor result{};
  check(atg_conv_tbc(result.put(), self.get(), weight.get(), bias.get(), pad));
  return result;
}

/** aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) ->
 *     (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> conv_tbc_backward(const Tensor& self, const Tensor& input,
    const Tensor& weight, const Tensor& bias, int64_t pad) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_conv_tbc_backward(result_0.put(), result_1.put(), result_2.put(), self.get(),
      input.get(), weight.get(), bias.get(), pad));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
 *     SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) ->
 *     Tensor */
inline Tensor conv_transpose1d(const Tensor& input, const Tensor& weight,
    Optional<Tensor> bias = {}, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> output_padding = {}, int64_t groups = 1, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_conv_transpose1d(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), output_padding.data(), output_padding.size(),
      groups, dilation.data(), dilation.size()));
  return result;
}

/** aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1,
 *     SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) ->
 *     Tensor */
inline Tensor conv_transpose2d(const Tensor& input, const Tensor& weight,
    Optional<Tensor> bias = {}, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> output_padding = {}, int64_t groups = 1, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_conv_transpose2d(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), output_padding.data(), output_padding.size(),
      groups, dilation.data(), dilation.size()));
  return result;
}

/** aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1,
 *     SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) ->
 *     Tensor */
inline Tensor conv_transpose3d(const Tensor& input, const Tensor& weight,
    Optional<Tensor> bias = {}, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> output_padding = {}, int64_t groups = 1, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_conv_transpose3d(result.put(), input.get(), weight.get(), bias.get(), stride.data(),
      stride.size(), padding.data(), padding.size(), output_padding.data(), output_padding.size(),
      groups, dilation.data(), dilation.size()));
  return result;
}

/** aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor */
inline Tensor copy(const Tensor& self, const Tensor& src, bool non_blocking = false) {
  Tensor result{};
  check(atg_copy(result.put(), self.get(), src.get(), non_blocking));
  return result;
}

/** aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!) */
inline Tensor copy_(const Tensor& self, const Tensor& src, bool non_blocking = false) {
  Tensor result{};
  check(atg_copy_(result.put(), self.get(), src.get(), non_blocking));
  return result;
}

/** aten::cos(Tensor self) -> Tensor */
inline Tensor cos(const Tensor& self) {
  Tensor result{};
  check(atg_cos(result.put(), self.get()));
  return result;
}

/** aten::cos_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor cos_(const Tensor& self) {
  Tensor result{};
  check(atg_cos_(result.put(), self.get()));
  return result;
}

/** aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor cos_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_cos_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::cosh(Tensor self) -> Tensor */
inline Tensor cosh(const Tensor& self) {
  Tensor result{};
  check(atg_cosh(result.put(), self.get()));
  return result;
}

/** aten::cosh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor cosh_(const Tensor& self) {
  Tensor result{};
  check(atg_cosh_(result.put(), self.get()));
  return result;
}

/** aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor cosh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_cosh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int
 *     reduction=Mean) -> Tensor */
inline Tensor cosine_embedding_loss(const Tensor& input1, const Tensor& input2,
    const Tensor& target, double margin = 0.0, int64_t reduction = 1) {
  Tensor result{};
  check(atg_cosine_embedding_loss(result.put(), input1.get(), input2.get(), target.get(), margin,
      reduction));
  return result;
}

/** aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor */
inline Tensor count_nonzero_dim_intlist(const Tensor& self, List<int64_t> dim) {
  Tensor result{};
  check(atg_count_nonzero_dim_intlist(result.put(), self.get(), dim.data(), dim.size()));
  return result;
}

/** aten::count_nonzero(Tensor self, int? dim=None) -> Tensor */
inline Tensor count_nonzero(const Tensor& self, std::optional<int64_t> dim = {}) {
  Tensor result{};
  check(atg_count_nonzero(result.put(), self.get(), detail::pointer(dim)));
  return result;
}

/** aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) ->
 *     Tensor */
inline Tensor cov(const Tensor& self, int64_t correction = 1, Optional<Tensor> fweights = {},
    Optional<Tensor> aweights = {}) {
  Tensor result{};
  check(atg_cov(result.put(), self.get(), correction, fweights.get(), aweights.get()));
  return result;
}

/** aten::corrcoef(Tensor self) -> Tensor */
inline Tensor corrcoef(const Tensor& self) {
  Tensor result{};
  check(atg_corrcoef(result.put(), self.get()));
  return result;
}

/** aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> cummax(const Tensor& self, int64_t dim) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_cummax(result_values.put(), result_indices.put(), self.get(), dim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!)
 *     values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> cummax_out(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t dim) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_cummax_out(result_values.put(), result_indices.put(), self.get(), dim, values.get(),
      indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> cummin(const Tensor& self, int64_t dim) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_cummin(result_values.put(), result_indices.put(), self.get(), dim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!)
 *     values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> cummin_out(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t dim) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_cummin_out(result_values.put(), result_indices.put(), self.get(), dim, values.get(),
      indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor */
inline Tensor cummaxmin_backward(const Tensor& grad, const Tensor& input, const Tensor& indices,
    int64_t dim) {
  Tensor result{};
  check(atg_cummaxmin_backward(result.put(), grad.get(), input.get(), indices.get(), dim));
  return result;
}

/** aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor */
inline Tensor cumprod(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_cumprod(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!) */
inline Tensor cumprod_(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_cumprod_(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor cumprod_out(const Tensor& out, const Tensor& self, int64_t dim,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_cumprod_out(result.put(), self.get(), dim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor */
inline Tensor cumprod_backward(const Tensor& grad, const Tensor& input, int64_t dim,
    const Tensor& output) {
  Tensor result{};
  check(atg_cumprod_backward(result.put(), grad.get(), input.get(), dim, output.get()));
  return result;
}

/** aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor */
inline Tensor cumsum(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_cumsum(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!) */
inline Tensor cumsum_(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_cumsum_(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor cumsum_out(const Tensor& out, const Tensor& self, int64_t dim,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_cumsum_out(result.put(), self.get(), dim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor */
inline Tensor cumulative_trapezoid(const Tensor& y, const Tensor& x, int64_t dim = -1) {
  Tensor result{};
  check(atg_cumulative_trapezoid(result.put(), y.get(), x.get(), dim));
  return result;
}

/** aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor */
inline Tensor cumulative_trapezoid_dx(const Tensor& y, const Scalar& dx = 1, int64_t dim = -1) {
  Tensor result{};
  check(atg_cumulative_trapezoid_dx(result.put(), y.get(), dx.get(), dim));
  return result;
}

/** aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
 *     target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor */
inline Tensor ctc_loss_intlist(const Tensor& log_probs, const Tensor& targets,
    List<int64_t> input_lengths, List<int64_t> target_lengths, int64_t blank = 0,
    int64_t reduction = 1, bool zero_infinity = false) {
  Tensor result{};
  check(atg_ctc_loss_intlist(result.put(), log_probs.get(), targets.get(), input_lengths.data(),
      input_lengths.size(), target_lengths.data(), target_lengths.size(), blank, reduction,
      zero_infinity));
  return result;
}

/** aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
 *     target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor */
inline Tensor ctc_loss(const Tensor& log_probs, const Tensor& targets, const Tensor& input_lengths,
    const Tensor& target_lengths, int64_t blank = 0, int64_t reduction = 1,
    bool zero_infinity = false) {
  Tensor result{};
  check(atg_ctc_loss(result.put(), log_probs.get(), targets.get(), input_lengths.get(),
      target_lengths.get(), blank, reduction, zero_infinity));
  return result;
}

/** aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int
 *     blank=0, bool zero_infinity=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> internal_ctc_loss(const Tensor& log_probs, const Tensor& targets,
    List<int64_t> input_lengths, List<int64_t> target_lengths, int64_t blank = 0,
    bool zero_infinity = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_internal_ctc_loss(result_0.put(), result_1.put(), log_probs.get(), targets.get(),
      input_lengths.data(), input_lengths.size(), target_lengths.data(), target_lengths.size(),
      blank, zero_infinity));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
 *     target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> internal_ctc_loss_tensor(const Tensor& log_probs,
    const Tensor& targets, const Tensor& input_lengths, const Tensor& target_lengths,
    int64_t blank = 0, bool zero_infinity = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_internal_ctc_loss_tensor(result_0.put(), result_1.put(), log_probs.get(), targets.get(),
      input_lengths.get(), target_lengths.get(), blank, zero_infinity));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths,
 *     int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool
 *     zero_infinity=False) -> Tensor */
inline Tensor internal_ctc_loss_backward(const Tensor& grad, const Tensor& log_probs,
    const Tensor& targets, List<int64_t> input_lengths, List<int64_t> target_lengths,
    const Tensor& neg_log_likelihood, const Tensor& log_alpha, int64_t blank,
    bool zero_infinity = false) {
  Tensor result{};
  check(atg_internal_ctc_loss_backward(result.put(), grad.get(), log_probs.get(), targets.get(),
      input_lengths.data(), input_lengths.size(), target_lengths.data(), target_lengths.size(),
      neg_log_likelihood.get(), log_alpha.get(), blank, zero_infinity));
  return result;
}

/** aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor
 *     input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank,
 *     bool zero_infinity=False) -> Tensor */
inline Tensor internal_ctc_loss_backward_tensor(const Tensor& grad, const Tensor& log_probs,
    const Tensor& targets, const Tensor& input_lengths, const Tensor& target_lengths,
    const Tensor& neg_log_likelihood, const Tensor& log_alpha, int64_t blank,
    bool zero_infinity = false) {
  Tensor result{};
  check(atg_internal_ctc_loss_backward_tensor(result.put(), grad.get(), log_probs.get(),
      targets.get(), input_lengths.get(), target_lengths.get(), neg_log_likelihood.get(),
      log_alpha.get(), blank, zero_infinity));
  return result;
}

/** aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor */
inline Tensor diag_embed(const Tensor& self, int64_t offset = 0, int64_t dim1 = -2,
    int64_t dim2 = -1) {
  Tensor result{};
  check(atg_diag_embed(result.put(), self.get(), offset, dim1, dim2));
  return result;
}

/** aten::diagflat(Tensor self, int offset=0) -> Tensor */
inline Tensor diagflat(const Tensor& self, int64_t offset = 0) {
  Tensor result{};
  check(atg_diagflat(result.put(), self.get(), offset));
  return result;
}

/** aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a) */
inline Tensor diagonal(const Tensor& self, int64_t offset = 0, int64_t dim1 = 0, int64_t dim2 = 1) {
  Tensor result{};
  check(atg_diagonal(result.put(), self.get(), offset, dim1, dim2));
  return result;
}

/** aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a) */
inline Tensor linalg_diagonal(const Tensor& A, int64_t offset = 0, int64_t dim1 = -2,
    int64_t dim2 = -1) {
  Tensor result{};
  check(atg_linalg_diagonal(result.put(), A.get(), offset, dim1, dim2));
  return result;
}

/** aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int
 *     dim2) -> Tensor */
inline Tensor diagonal_backward(const Tensor& grad_output, List<int64_t> input_sizes,
    int64_t offset, int64_t dim1, int64_t dim2) {
  Tensor result{};
  check(atg_diagonal_backward(result.put(), grad_output.get(), input_sizes.data(),
      input_sizes.size(), offset, dim1, dim2));
  return result;
}

/** aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!) */
inline Tensor fill_diagonal_(const Tensor& self, const Scalar& fill_value, bool wrap = false) {
  Tensor result{};
  check(atg_fill_diagonal_(result.put(), self.get(), fill_value.get(), wrap));
  return result;
}

/** aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) ->
 *     Tensor */
inline Tensor diff(const Tensor& self, int64_t n = 1, int64_t dim = -1,
    Optional<Tensor> prepend = {}, Optional<Tensor> append = {}) {
  Tensor result{};
  check(atg_diff(result.put(), self.get(), n, dim, prepend.get(), append.get()));
  return result;
}

/** aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor diff_out(const Tensor& out, const Tensor& self, int64_t n = 1, int64_t dim = -1,
    Optional<Tensor> prepend = {}, Optional<Tensor> append = {}) {
  Tensor result{};
  check(atg_diff_out(result.put(), self.get(), n, dim, prepend.get(), append.get(), out.get()));
  return result;
}

/** aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1)
 *     -> Tensor[] */
inline std::vector<Tensor> gradient(const Tensor& self, const std::optional<Scalar>& spacing = {},
    std::optional<int64_t> dim = {}, int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient(result.put(), self.get(), detail::scalar(spacing), detail::pointer(dim),
      edge_order));
  return result.tensors();
}

/** aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) ->
 *     Tensor[] */
inline std::vector<Tensor> gradient_scalararray(const Tensor& self, const Scalar& spacing,
    List<int64_t> dim, int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient_scalararray(result.put(), self.get(), spacing.get(), dim.data(), dim.size(),
      edge_order));
  return result.tensors();
}

/** aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[] */
inline std::vector<Tensor> gradient_array(const Tensor& self, List<int64_t> dim,
    int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient_array(result.put(), self.get(), dim.data(), dim.size(), edge_order));
  return result.tensors();
}

/** aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1)
 *     -> Tensor[] */
inline std::vector<Tensor> gradient_scalarrayint(const Tensor& self, List<Scalar> spacing,
    std::optional<int64_t> dim = {}, int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient_scalarrayint(result.put(), self.get(), detail::scalars(spacing),
      spacing.size(), detail::pointer(dim), edge_order));
  return result.tensors();
}

/** aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) ->
 *     Tensor[] */
inline std::vector<Tensor> gradient_scalarrayarray(const Tensor& self, List<Scalar> spacing,
    List<int64_t> dim, int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient_scalarrayarray(result.put(), self.get(), detail::scalars(spacing),
      spacing.size(), dim.data(), dim.size(), edge_order));
  return result.tensors();
}

/** aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1)
 *     -> Tensor[] */
inline std::vector<Tensor> gradient_tensorarrayint(const Tensor& self, List<Tensor> spacing,
    std::optional<int64_t> dim = {}, int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient_tensorarrayint(result.put(), self.get(), detail::handles(spacing),
      spacing.size(), detail::pointer(dim), edge_order));
  return result.tensors();
}

/** aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) ->
 *     Tensor[] */
inline std::vector<Tensor> gradient_tensorarray(const Tensor& self, List<Tensor> spacing,
    List<int64_t> dim, int64_t edge_order = 1) {
  TensorList result{};
  check(atg_gradient_tensorarray(result.put(), self.get(), detail::handles(spacing), spacing.size(),
      dim.data(), dim.size(), edge_order));
  return result.tensors();
}

/** aten::div.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor div(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_div(result.put(), self.get(), other.get()));
  return result;
}

/** aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor div_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_div_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor div_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_div_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor */
inline Tensor div_tensor_mode(const Tensor& self, const Tensor& other, Text rounding_mode) {
  Tensor result{};
  check(atg_div_tensor_mode(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!) */
inline Tensor div_tensor_mode_(const Tensor& self, const Tensor& other, Text rounding_mode) {
  Tensor result{};
  check(atg_div_tensor_mode_(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor div_out_mode(const Tensor& out, const Tensor& self, const Tensor& other,
    Text rounding_mode) {
  Tensor result{};
  check(atg_div_out_mode(result.put(), self.get(), other.get(), rounding_mode.get(), out.get()));
  return result;
}

/** aten::div.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor div_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_div_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor div_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_div_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor */
inline Tensor div_scalar_mode(const Tensor& self, const Scalar& other, Text rounding_mode) {
  Tensor result{};
  check(atg_div_scalar_mode(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!) */
inline Tensor div_scalar_mode_(const Tensor& self, const Scalar& other, Text rounding_mode) {
  Tensor result{};
  check(atg_div_scalar_mode_(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::divide.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor divide(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_divide(result.put(), self.get(), other.get()));
  return result;
}

/** aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor divide_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_divide_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor divide_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_divide_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::divide.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor divide_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_divide_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor divide_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_divide_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor */
inline Tensor divide_tensor_mode(const Tensor& self, const Tensor& other, Text rounding_mode) {
  Tensor result{};
  check(atg_divide_tensor_mode(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!) */
inline Tensor divide_tensor_mode_(const Tensor& self, const Tensor& other, Text rounding_mode) {
  Tensor result{};
  check(atg_divide_tensor_mode_(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor divide_out_mode(const Tensor& out, const Tensor& self, const Tensor& other,
    Text rounding_mode) {
  Tensor result{};
  check(atg_divide_out_mode(result.put(), self.get(), other.get(), rounding_mode.get(), out.get()));
  return result;
}

/** aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor */
inline Tensor divide_scalar_mode(const Tensor& self, const Scalar& other, Text rounding_mode) {
  Tensor result{};
  check(atg_divide_scalar_mode(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!) */
inline Tensor divide_scalar_mode_(const Tensor& self, const Scalar& other, Text rounding_mode) {
  Tensor result{};
  check(atg_divide_scalar_mode_(result.put(), self.get(), other.get(), rounding_mode.get()));
  return result;
}

/** aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor true_divide(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_true_divide(result.put(), self.get(), other.get()));
  return result;
}

/** aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor true_divide_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_true_divide_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor true_divide_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_true_divide_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor true_divide_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_true_divide_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor true_divide_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_true_divide_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::dot(Tensor self, Tensor tensor) -> Tensor */
inline Tensor dot(const Tensor& self, const Tensor& tensor) {
  Tensor result{};
  check(atg_dot(result.put(), self.get(), tensor.get()));
  return result;
}

/** aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor dot_out(const Tensor& out, const Tensor& self, const Tensor& tensor) {
  Tensor result{};
  check(atg_dot_out(result.put(), self.get(), tensor.get(), out.get()));
  return result;
}

/** aten::vdot(Tensor self, Tensor other) -> Tensor */
inline Tensor vdot(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_vdot(result.put(), self.get(), other.get()));
  return result;
}

/** aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor vdot_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_vdot_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor */
inline Tensor einsum(Text equation, List<Tensor> tensors, List<int64_t> path = {}) {
  Tensor result{};
  check(atg_einsum(result.put(), equation.get(), detail::handles(tensors), tensors.size(),
      path.data(), path.size()));
  return result;
}

/** aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool
 *     scale_grad_by_freq=False, bool sparse=False) -> Tensor */
inline Tensor embedding(const Tensor& weight, const Tensor& indices, int64_t padding_idx = -1,
    bool scale_grad_by_freq = false, bool sparse = false) {
  Tensor result{};
  check(atg_embedding(result.put(), weight.get(), indices.get(), padding_idx, scale_grad_by_freq,
      sparse));
  return result;
}

/** aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx,
 *     bool scale_grad_by_freq, bool sparse) -> Tensor */
inline Tensor embedding_backward(const Tensor& grad, const Tensor& indices, int64_t num_weights,
    int64_t padding_idx, bool scale_grad_by_freq, bool sparse) {
  Tensor result{};
  check(atg_embedding_backward(result.put(), grad.get(), indices.get(), num_weights, padding_idx,
      scale_grad_by_freq, sparse));
  return result;
}

/** aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt
 *     padding_idx, bool scale_grad_by_freq) -> Tensor */
inline Tensor embedding_dense_backward(const Tensor& grad_output, const Tensor& indices,
    int64_t num_weights, int64_t padding_idx, bool scale_grad_by_freq) {
  Tensor result{};
  check(atg_embedding_dense_backward(result.put(), grad_output.get(), indices.get(), num_weights,
      padding_idx, scale_grad_by_freq));
  return result;
}

/** aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) ->
 *     Tensor(a!) */
inline Tensor embedding_renorm_(const Tensor& self, const Tensor& indices, double max_norm,
    double norm_type) {
  Tensor result{};
  check(atg_embedding_renorm_(result.put(), self.get(), indices.get(), max_norm, norm_type));
  return result;
}

/** aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx,
 *     bool scale_grad_by_freq) -> Tensor */
inline Tensor embedding_sparse_backward(const Tensor& grad, const Tensor& indices,
    int64_t num_weights, int64_t padding_idx, bool scale_grad_by_freq) {
  Tensor result{};
  check(atg_embedding_sparse_backward(result.put(), grad.get(), indices.get(), num_weights,
      padding_idx, scale_grad_by_freq));
  return result;
}

/** aten::row_stack(Tensor[] tensors) -> Tensor */
inline Tensor row_stack(List<Tensor> tensors) {
  Tensor result{};
  check(atg_row_stack(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor row_stack_out(const Tensor& out, List<Tensor> tensors) {
  Tensor result{};
  check(atg_row_stack_out(result.put(), detail::handles(tensors), tensors.size(), out.get()));
  return result;
}

/** aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool
 *     scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None,
 *     bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor, Tensor> embedding_bag(const Tensor& weight,
    const Tensor& indices, const Tensor& offsets, bool scale_grad_by_freq = false, int64_t mode = 0,
    bool sparse = false, Optional<Tensor> per_sample_weights = {},
    bool include_last_offset = false) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  Tensor result_3{};
  check(atg_embedding_bag(result_0.put(), result_1.put(), result_2.put(), result_3.put(),
      weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset));
  return detail::move_into_tuple(result_0, result_1, result_2, result_3);
}

/** aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool
 *     scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool
 *     include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor, Tensor> embedding_bag_padding_idx(const Tensor& weight,
    const Tensor& indices, const Tensor& offsets, bool scale_grad_by_freq, int64_t mode,
    bool sparse, Optional<Tensor> per_sample_weights, bool include_last_offset,
    std::optional<int64_t> padding_idx) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  Tensor result_3{};
  check(atg_embedding_bag_padding_idx(result_0.put(), result_1.put(), result_2.put(),
      result_3.put(), weight.get(), indices.get(), offsets.get(), scale_grad_by_freq, mode, sparse,
      per_sample_weights.get(), include_last_offset, detail::pointer(padding_idx)));
  return detail::move_into_tuple(result_0, result_1, result_2, result_3);
}

/** aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor empty(List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_empty(result.put(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor empty_permuted(List<int64_t> size, List<int64_t> physical_layout,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_empty_permuted(result.put(), size.data(), size.size(), physical_layout.data(),
      physical_layout.size(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor new_empty(const Tensor& self, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_new_empty(result.put(), self.get(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor new_empty_strided(const Tensor& self, List<int64_t> size, List<int64_t> stride,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_new_empty_strided(result.put(), self.get(), size.data(), size.size(), stride.data(),
      stride.size(), detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor new_full(const Tensor& self, List<int64_t> size, const Scalar& fill_value,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_new_full(result.put(), self.get(), size.data(), size.size(), fill_value.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor new_zeros(const Tensor& self, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_new_zeros(result.put(), self.get(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor new_ones(const Tensor& self, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_new_ones(result.put(), self.get(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
 *     */
inline Tensor resize_(const Tensor& self, List<int64_t> size,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_resize_(result.put(), self.get(), size.data(), size.size(),
      detail::constant(memory_format)));
  return result;
}

/** aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
inline Tensor empty_quantized(List<int64_t> size, const Tensor& qtensor,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_empty_quantized(result.put(), size.data(), size.size(), qtensor.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor empty_out(const Tensor& out, List<int64_t> size,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_empty_out(result.put(), size.data(), size.size(), detail::constant(memory_format),
      out.get()));
  return result;
}

/** aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor empty_like(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_empty_like(result.put(), self.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor empty_strided(List<int64_t> size, List<int64_t> stride,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_empty_strided(result.put(), size.data(), size.size(), stride.data(), stride.size(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::erf(Tensor self) -> Tensor */
inline Tensor erf(const Tensor& self) {
  Tensor result{};
  check(atg_erf(result.put(), self.get()));
  return result;
}

/** aten::erf_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor erf_(const Tensor& self) {
  Tensor result{};
  check(atg_erf_(result.put(), self.get()));
  return result;
}

/** aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor erf_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_erf_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::erfc(Tensor self) -> Tensor */
inline Tensor erfc(const Tensor& self) {
  Tensor result{};
  check(atg_erfc(result.put(), self.get()));
  return result;
}

/** aten::erfc_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor erfc_(const Tensor& self) {
  Tensor result{};
  check(atg_erfc_(result.put(), self.get()));
  return result;
}

/** aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor erfc_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_erfc_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::exp(Tensor self) -> Tensor */
inline Tensor exp(const Tensor& self) {
  Tensor result{};
  check(atg_exp(result.put(), self.get()));
  return result;
}

/** aten::exp_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor exp_(const Tensor& self) {
  Tensor result{};
  check(atg_exp_(result.put(), self.get()));
  return result;
}

/** aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor exp_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_exp_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::exp2(Tensor self) -> Tensor */
inline Tensor exp2(const Tensor& self) {
  Tensor result{};
  check(atg_exp2(result.put(), self.get()));
  return result;
}

/** aten::exp2_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor exp2_(const Tensor& self) {
  Tensor result{};
  check(atg_exp2_(result.put(), self.get()));
  return result;
}

/** aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor exp2_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_exp2_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::expm1(Tensor self) -> Tensor */
inline Tensor expm1(const Tensor& self) {
  Tensor result{};
  check(atg_expm1(result.put(), self.get()));
  return result;
}

/** aten::expm1_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor expm1_(const Tensor& self) {
  Tensor result{};
  check(atg_expm1_(result.put(), self.get()));
  return result;
}

/** aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor expm1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_expm1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a) */
inline Tensor expand(const Tensor& self, List<int64_t> size, bool implicit = false) {
  Tensor result{};
  check(atg_expand(result.put(), self.get(), size.data(), size.size(), implicit));
  return result;
}

/** aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a) */
inline Tensor expand_as(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_expand_as(result.put(), self.get(), other.get()));
  return result;
}

/** aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=None) -> Tensor */
inline Tensor eye(int64_t n, std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_eye(result.put(), n, detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor eye_m(int64_t n, int64_t m, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_eye_m(result.put(), n, m, detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor eye_out(const Tensor& out, int64_t n) {
  Tensor result{};
  check(atg_eye_out(result.put(), n, out.get()));
  return result;
}

/** aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor eye_m_out(const Tensor& out, int64_t n, int64_t m) {
  Tensor result{};
  check(atg_eye_m_out(result.put(), n, m, out.get()));
  return result;
}

/** aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a) */
inline Tensor flatten(const Tensor& self, int64_t start_dim = 0, int64_t end_dim = -1) {
  Tensor result{};
  check(atg_flatten(result.put(), self.get(), start_dim, end_dim));
  return result;
}

/** aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a) */
inline Tensor unflatten(const Tensor& self, int64_t dim, List<int64_t> sizes) {
  Tensor result{};
  check(atg_unflatten(result.put(), self.get(), dim, sizes.data(), sizes.size()));
  return result;
}

/** aten::fill.Scalar(Tensor self, Scalar value) -> Tensor */
inline Tensor fill_scalar(const Tensor& self, const Scalar& value) {
  Tensor result{};
  check(atg_fill_scalar(result.put(), self.get(), value.get()));
  return result;
}

/** aten::fill.Tensor(Tensor self, Tensor value) -> Tensor */
inline Tensor fill(const Tensor& self, const Tensor& value) {
  Tensor result{};
  check(atg_fill(result.put(), self.get(), value.get()));
  return result;
}

/** aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!) */
inline Tensor fill_scalar_(const Tensor& self, const Scalar& value) {
  Tensor result{};
  check(atg_fill_scalar_(result.put(), self.get(), value.get()));
  return result;
}

/** aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!) */
inline Tensor fill_(const Tensor& self, const Tensor& value) {
  Tensor result{};
  check(atg_fill_(result.put(), self.get(), value.get()));
  return result;
}

/** aten::floor(Tensor self) -> Tensor */
inline Tensor floor(const Tensor& self) {
  Tensor result{};
  check(atg_floor(result.put(), self.get()));
  return result;
}

/** aten::floor_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor floor_(const Tensor& self) {
  Tensor result{};
  check(atg_floor_(result.put(), self.get()));
  return result;
}

/** aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor floor_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_floor_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::floor_divide(Tensor self, Tensor other) -> Tensor */
inline Tensor floor_divide(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_floor_divide(result.put(), self.get(), other.get()));
  return result;
}

/** aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor floor_divide_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_floor_divide_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor floor_divide_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_floor_divide_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor floor_divide_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_floor_divide_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor floor_divide_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_floor_divide_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::frac(Tensor self) -> Tensor */
inline Tensor frac(const Tensor& self) {
  Tensor result{};
  check(atg_frac(result.put(), self.get()));
  return result;
}

/** aten::frac_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor frac_(const Tensor& self) {
  Tensor result{};
  check(atg_frac_(result.put(), self.get()));
  return result;
}

/** aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor frac_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_frac_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor full(List<int64_t> size, const Scalar& fill_value, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_full(result.put(), size.data(), size.size(), fill_value.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor full_out(const Tensor& out, List<int64_t> size, const Scalar& fill_value) {
  Tensor result{};
  check(atg_full_out(result.put(), size.data(), size.size(), fill_value.get(), out.get()));
  return result;
}

/** aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor full_like(const Tensor& self, const Scalar& fill_value,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_full_like(result.put(), self.get(), fill_value.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor from_file(Text filename, std::optional<bool> shared = {},
    std::optional<int64_t> size = 0, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_from_file(result.put(), filename.get(), detail::pointer(shared), detail::pointer(size),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor gcd_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_gcd_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::gcd(Tensor self, Tensor other) -> Tensor */
inline Tensor gcd(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_gcd(result.put(), self.get(), other.get()));
  return result;
}

/** aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor gcd_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_gcd_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor lcm_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_lcm_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::lcm(Tensor self, Tensor other) -> Tensor */
inline Tensor lcm(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_lcm(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor lcm_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_lcm_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool
 *     align_corners) -> Tensor */
inline Tensor grid_sampler(const Tensor& input, const Tensor& grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners) {
  Tensor result{};
  check(atg_grid_sampler(result.put(), input.get(), grid.get(), interpolation_mode, padding_mode,
      align_corners));
  return result;
}

/** aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool
 *     align_corners) -> Tensor */
inline Tensor grid_sampler_2d(const Tensor& input, const Tensor& grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners) {
  Tensor result{};
  check(atg_grid_sampler_2d(result.put(), input.get(), grid.get(), interpolation_mode, padding_mode,
      align_corners));
  return result;
}

/** aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int
 *     interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> grid_sampler_2d_backward(const Tensor& grad_output,
    const Tensor& input, const Tensor& grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_grid_sampler_2d_backward(result_0.put(), result_1.put(), grad_output.get(), input.get(),
      grid.get(), interpolation_mode, padding_mode, align_corners, output_mask.data(),
      output_mask.size()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool
 *     align_corners) -> Tensor */
inline Tensor grid_sampler_3d(const Tensor& input, const Tensor& grid, int64_t interpolation_mode,
    int64_t padding_mode, bool align_corners) {
  Tensor result{};
  check(atg_grid_sampler_3d(result.put(), input.get(), grid.get(), interpolation_mode, padding_mode,
      align_corners));
  return result;
}

/** aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int
 *     interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> grid_sampler_3d_backward(const Tensor& grad_output,
    const Tensor& input, const Tensor& grid, int64_t interpolation_mode, int64_t padding_mode,
    bool align_corners, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_grid_sampler_3d_backward(result_0.put(), result_1.put(), grad_output.get(), input.get(),
      grid.get(), interpolation_mode, padding_mode, align_corners, output_mask.data(),
      output_mask.size()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor hann_window(int64_t window_length, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_hann_window(result.put(), window_length, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor hann_window_periodic(int64_t window_length, bool periodic,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_hann_window_periodic(result.put(), window_length, periodic, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor hamming_window(int64_t window_length, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_hamming_window(result.put(), window_length, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor hamming_window_periodic(int64_t window_length, bool periodic,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_hamming_window_periodic(result.put(), window_length, periodic, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
inline Tensor hamming_window_periodic_alpha(int64_t window_length, bool periodic, double alpha,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_hamming_window_periodic_alpha(result.put(), window_length, periodic, alpha,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float
 *     beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=None) -> Tensor */
inline Tensor hamming_window_periodic_alpha_beta(int64_t window_length, bool periodic, double alpha,
    double beta, std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_hamming_window_periodic_alpha_beta(result.put(), window_length, periodic, alpha, beta,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor kaiser_window(int64_t window_length, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_kaiser_window(result.put(), window_length, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor kaiser_window_periodic(int64_t window_length, bool periodic,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_kaiser_window_periodic(result.put(), window_length, periodic, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType?
 *     dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor kaiser_window_beta(int64_t window_length, bool periodic, double beta,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_kaiser_window_beta(result.put(), window_length, periodic, beta, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) ->
 *     Tensor */
inline Tensor hinge_embedding_loss(const Tensor& self, const Tensor& target, double margin = 1.0,
    int64_t reduction = 1) {
  Tensor result{};
  check(atg_hinge_embedding_loss(result.put(), self.get(), target.get(), margin, reduction));
  return result;
}

/** aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float
 *     eps=1e-05, bool cudnn_enabled=True) -> Tensor */
inline Tensor group_norm(const Tensor& input, int64_t num_groups, Optional<Tensor> weight = {},
    Optional<Tensor> bias = {}, double eps = 1e-05, bool cudnn_enabled = true) {
  Tensor result{};
  check(atg_group_norm(result.put(), input.get(), num_groups, weight.get(), bias.get(), eps,
      cudnn_enabled));
  return result;
}

/** aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt
 *     HxW, int group, float eps) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> native_group_norm(const Tensor& input,
    Optional<Tensor> weight, Optional<Tensor> bias, int64_t N, int64_t C, int64_t HxW,
    int64_t group, double eps) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_group_norm(result_0.put(), result_1.put(), result_2.put(), input.get(),
      weight.get(), bias.get(), N, C, HxW, group, eps));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd,
 *     Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor,
 *     Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> native_group_norm_backward(const Tensor& grad_out,
    const Tensor& input, const Tensor& mean, const Tensor& rstd, Optional<Tensor> weight, int64_t N,
    int64_t C, int64_t HxW, int64_t group, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_group_norm_backward(result_0.put(), result_1.put(), result_2.put(),
      grad_out.get(), input.get(), mean.get(), rstd.get(), weight.get(), N, C, HxW, group,
      output_mask.data(), output_mask.size()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor */
inline Tensor index(const Tensor& self, List<Tensor> indices) {
  Tensor result{};
  check(atg_index(result.put(), self.get(), detail::handles(indices), indices.size()));
  return result;
}

/** aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor index_tensor_out(const Tensor& out, const Tensor& self, List<Tensor> indices) {
  Tensor result{};
  check(atg_index_tensor_out(result.put(), self.get(), detail::handles(indices), indices.size(),
      out.get()));
  return result;
}

/** aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor index_copy_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Tensor& source) {
  Tensor result{};
  check(atg_index_copy_out(result.put(), self.get(), dim, index.get(), source.get(), out.get()));
  return result;
}

/** aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!) */
inline Tensor index_copy_(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& source) {
  Tensor result{};
  check(atg_index_copy_(result.put(), self.get(), dim, index.get(), source.get()));
  return result;
}

/** aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor */
inline Tensor index_copy(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& source) {
  Tensor result{};
  check(atg_index_copy(result.put(), self.get(), dim, index.get(), source.get()));
  return result;
}

/** aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) ->
 *     Tensor(a!) */
inline Tensor index_put_(const Tensor& self, List<Tensor> indices, const Tensor& values,
    bool accumulate = false) {
  Tensor result{};
  check(atg_index_put_(result.put(), self.get(), detail::handles(indices), indices.size(),
      values.get(), accumulate));
  return result;
}

/** aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
 *     */
inline Tensor index_put(const Tensor& self, List<Tensor> indices, const Tensor& values,
    bool accumulate = false) {
  Tensor result{};
  check(atg_index_put(result.put(), self.get(), detail::handles(indices), indices.size(),
      values.get(), accumulate));
  return result;
}

/** aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
 *     running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
 *     */
inline Tensor instance_norm(const Tensor& input, Optional<Tensor> weight, Optional<Tensor> bias,
    Optional<Tensor> running_mean, Optional<Tensor> running_var, bool use_input_stats,
    double momentum, double eps, bool cudnn_enabled) {
  Tensor result{};
  check(atg_instance_norm(result.put(), input.get(), weight.get(), bias.get(), running_mean.get(),
      running_var.get(), use_input_stats, momentum, eps, cudnn_enabled));
  return result;
}

/** aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
 *     equal_nan=False) -> Tensor */
inline Tensor isclose(const Tensor& self, const Tensor& other, double rtol = 1e-05,
    double atol = 1e-08, bool equal_nan = false) {
  Tensor result{};
  check(atg_isclose(result.put(), self.get(), other.get(), rtol, atol, equal_nan));
  return result;
}

/** aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False,
 *     bool invert=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor isin_tensor_tensor_out(const Tensor& out, const Tensor& elements,
    const Tensor& test_elements, bool assume_unique = false, bool invert = false) {
  Tensor result{};
  check(atg_isin_tensor_tensor_out(result.put(), elements.get(), test_elements.get(), assume_unique,
      invert, out.get()));
  return result;
}

/** aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False,
 *     bool invert=False) -> Tensor */
inline Tensor isin(const Tensor& elements, const Tensor& test_elements, bool assume_unique = false,
    bool invert = false) {
  Tensor result{};
  check(atg_isin(result.put(), elements.get(), test_elements.get(), assume_unique, invert));
  return result;
}

/** aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False,
 *     bool invert=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor isin_tensor_scalar_out(const Tensor& out, const Tensor& elements,
    const Scalar& test_element, bool assume_unique = false, bool invert = false) {
  Tensor result{};
  check(atg_isin_tensor_scalar_out(result.put(), elements.get(), test_element.get(), assume_unique,
      invert, out.get()));
  return result;
}

/** aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool
 *     invert=False) -> Tensor */
inline Tensor isin_tensor_scalar(const Tensor& elements, const Scalar& test_element,
    bool assume_unique = false, bool invert = false) {
  Tensor result{};
  check(atg_isin_tensor_scalar(result.put(), elements.get(), test_element.get(), assume_unique,
      invert));
  return result;
}

/** aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False,
 *     bool invert=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor isin_scalar_tensor_out(const Tensor& out, const Scalar& element,
    const Tensor& test_elements, bool assume_unique = false, bool invert = false) {
  Tensor result{};
  check(atg_isin_scalar_tensor_out(result.put(), element.get(), test_elements.get(), assume_unique,
      invert, out.get()));
  return result;
}

/** aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool
 *     invert=False) -> Tensor */
inline Tensor isin_scalar_tensor(const Scalar& element, const Tensor& test_elements,
    bool assume_unique = false, bool invert = false) {
  Tensor result{};
  check(atg_isin_scalar_tensor(result.put(), element.get(), test_elements.get(), assume_unique,
      invert));
  return result;
}

/** aten::isnan(Tensor self) -> Tensor */
inline Tensor isnan(const Tensor& self) {
  Tensor result{};
  check(atg_isnan(result.put(), self.get()));
  return result;
}

/** aten::is_distributed(Tensor self) -> bool */
inline bool is_distributed(const Tensor& self) {
  bool result{};
  check(atg_is_distributed(&result, self.get()));
  return result;
}

/** aten::is_floating_point(Tensor self) -> bool */
inline bool is_floating_point(const Tensor& self) {
  bool result{};
  check(atg_is_floating_point(&result, self.get()));
  return result;
}

/** aten::is_complex(Tensor self) -> bool */
inline bool is_complex(const Tensor& self) {
  bool result{};
  check(atg_is_complex(&result, self.get()));
  return result;
}

/** aten::is_conj(Tensor self) -> bool */
inline bool is_conj(const Tensor& self) {
  bool result{};
  check(atg_is_conj(&result, self.get()));
  return result;
}

/** aten::is_neg(Tensor self) -> bool */
inline bool is_neg(const Tensor& self) {
  bool result{};
  check(atg_is_neg(&result, self.get()));
  return result;
}

/** aten::isreal(Tensor self) -> Tensor */
inline Tensor isreal(const Tensor& self) {
  Tensor result{};
  check(atg_isreal(result.put(), self.get()));
  return result;
}

/** aten::is_nonzero(Tensor self) -> bool */
inline bool is_nonzero(const Tensor& self) {
  bool result{};
  check(atg_is_nonzero(&result, self.get()));
  return result;
}

/** aten::is_same_size(Tensor self, Tensor other) -> bool */
inline bool is_same_size(const Tensor& self, const Tensor& other) {
  bool result{};
  check(atg_is_same_size(&result, self.get(), other.get()));
  return result;
}

/** aten::is_signed(Tensor self) -> bool */
inline bool is_signed(const Tensor& self) {
  bool result{};
  check(atg_is_signed(&result, self.get()));
  return result;
}

/** aten::is_inference(Tensor self) -> bool */
inline bool is_inference(const Tensor& self) {
  bool result{};
  check(atg_is_inference(&result, self.get()));
  return result;
}

/** aten::numel(Tensor self) -> int */
inline int64_t numel(const Tensor& self) {
  int64_t result{};
  check(atg_numel(&result, self.get()));
  return result;
}

/** aten::dim(Tensor self) -> int */
inline int64_t dim(const Tensor& self) {
  int64_t result{};
  check(atg_dim(&result, self.get()));
  return result;
}

/** aten::get_device(Tensor self) -> int */
inline int64_t get_device(const Tensor& self) {
  int64_t result{};
  check(atg_get_device(&result, self.get()));
  return result;
}

/** aten::storage_offset(Tensor self) -> int */
inline int64_t storage_offset(const Tensor& self) {
  int64_t result{};
  check(atg_storage_offset(&result, self.get()));
  return result;
}

/** aten::is_contiguous(Tensor self) -> bool */
inline bool is_contiguous(const Tensor& self) {
  bool result{};
  check(atg_is_contiguous(&result, self.get()));
  return result;
}

/** aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool */
inline bool is_contiguous_memory_format(const Tensor& self, MemoryFormat memory_format) {
  bool result{};
  check(atg_is_contiguous_memory_format(&result, self.get(), atg_memory_format(memory_format)));
  return result;
}

/** aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
 *     */
inline Tensor kl_div(const Tensor& self, const Tensor& target, int64_t reduction = 1,
    bool log_target = false) {
  Tensor result{};
  check(atg_kl_div(result.put(), self.get(), target.get(), reduction, log_target));
  return result;
}

/** aten::kron(Tensor self, Tensor other) -> Tensor */
inline Tensor kron(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_kron(result.put(), self.get(), other.get()));
  return result;
}

/** aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor kron_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_kron_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor
 *     indices) */
inline std::tuple<Tensor, Tensor> kthvalue(const Tensor& self, int64_t k, int64_t dim = -1,
    bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_kthvalue(result_values.put(), result_indices.put(), self.get(), k, dim, keepdim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!)
 *     values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> kthvalue_values(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t k, int64_t dim = -1, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_kthvalue_values(result_values.put(), result_indices.put(), self.get(), k, dim, keepdim,
      values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor?
 *     bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor */
inline Tensor layer_norm(const Tensor& input, List<int64_t> normalized_shape,
    Optional<Tensor> weight = {}, Optional<Tensor> bias = {}, double eps = 1e-05,
    bool cudnn_enable = true) {
  Tensor result{};
  check(atg_layer_norm(result.put(), input.get(), normalized_shape.data(), normalized_shape.size(),
      weight.get(), bias.get(), eps, cudnn_enable));
  return result;
}

/** aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias,
 *     float eps) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> native_layer_norm(const Tensor& input,
    List<int64_t> normalized_shape, Optional<Tensor> weight, Optional<Tensor> bias, double eps) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_layer_norm(result_0.put(), result_1.put(), result_2.put(), input.get(),
      normalized_shape.data(), normalized_shape.size(), weight.get(), bias.get(), eps));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape,
 *     Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor,
 *     Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> native_layer_norm_backward(const Tensor& grad_out,
    const Tensor& input, List<int64_t> normalized_shape, const Tensor& mean, const Tensor& rstd,
    Optional<Tensor> weight, Optional<Tensor> bias, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_layer_norm_backward(result_0.put(), result_1.put(), result_2.put(),
      grad_out.get(), input.get(), normalized_shape.data(), normalized_shape.size(), mean.get(),
      rstd.get(), weight.get(), bias.get(), output_mask.data(), output_mask.size()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) ->
 *     Tensor */
inline Tensor rms_norm(const Tensor& input, List<int64_t> normalized_shape,
    Optional<Tensor> weight = {}, std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_rms_norm(result.put(), input.get(), normalized_shape.data(), normalized_shape.size(),
      weight.get(), detail::pointer(eps)));
  return result;
}

/** aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
 *     */
inline Tensor nan_to_num(const Tensor& self, std::optional<double> nan = {},
    std::optional<double> posinf = {}, std::optional<double> neginf = {}) {
  Tensor result{};
  check(atg_nan_to_num(result.put(), self.get(), detail::pointer(nan), detail::pointer(posinf),
      detail::pointer(neginf)));
  return result;
}

/** aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) ->
 *     Tensor(a!) */
inline Tensor nan_to_num_(const Tensor& self, std::optional<double> nan = {},
    std::optional<double> posinf = {}, std::optional<double> neginf = {}) {
  Tensor result{};
  check(atg_nan_to_num_(result.put(), self.get(), detail::pointer(nan), detail::pointer(posinf),
      detail::pointer(neginf)));
  return result;
}

/** aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor nan_to_num_out(const Tensor& out, const Tensor& self, std::optional<double> nan = {},
    std::optional<double> posinf = {}, std::optional<double> neginf = {}) {
  Tensor result{};
  check(atg_nan_to_num_out(result.put(), self.get(), detail::pointer(nan), detail::pointer(posinf),
      detail::pointer(neginf), out.get()));
  return result;
}

/** aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor */
inline Tensor linear(const Tensor& input, const Tensor& weight, Optional<Tensor> bias = {}) {
  Tensor result{};
  check(atg_linear(result.put(), input.get(), weight.get(), bias.get()));
  return result;
}

/** aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) ->
 *     (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> linear_backward(const Tensor& self,
    const Tensor& grad_output, const Tensor& weight, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_linear_backward(result_0.put(), result_1.put(), result_2.put(), self.get(),
      grad_output.get(), weight.get(), output_mask.data(), output_mask.size()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linear_out(const Tensor& out, const Tensor& input, const Tensor& weight,
    Optional<Tensor> bias = {}) {
  Tensor result{};
  check(atg_linear_out(result.put(), input.get(), weight.get(), bias.get(), out.get()));
  return result;
}

/** aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor ldexp(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ldexp(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor ldexp_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ldexp_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ldexp_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ldexp_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor linspace(const Scalar& start, const Scalar& end, int64_t steps,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_linspace(result.put(), start.get(), end.get(), steps, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor linspace_tensor_tensor(const Tensor& start, const Tensor& end, int64_t steps,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_linspace_tensor_tensor(result.put(), start.get(), end.get(), steps,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor linspace_tensor_scalar(const Tensor& start, const Scalar& end, int64_t steps,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_linspace_tensor_scalar(result.put(), start.get(), end.get(), steps,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor linspace_scalar_tensor(const Scalar& start, const Tensor& end, int64_t steps,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_linspace_scalar_tensor(result.put(), start.get(), end.get(), steps,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linspace_out(const Tensor& out, const Scalar& start, const Scalar& end,
    int64_t steps) {
  Tensor result{};
  check(atg_linspace_out(result.put(), start.get(), end.get(), steps, out.get()));
  return result;
}

/** aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linspace_tensor_tensor_out(const Tensor& out, const Tensor& start, const Tensor& end,
    int64_t steps) {
  Tensor result{};
  check(atg_linspace_tensor_tensor_out(result.put(), start.get(), end.get(), steps, out.get()));
  return result;
}

/** aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linspace_tensor_scalar_out(const Tensor& out, const Tensor& start, const Scalar& end,
    int64_t steps) {
  Tensor result{};
  check(atg_linspace_tensor_scalar_out(result.put(), start.get(), end.get(), steps, out.get()));
  return result;
}

/** aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linspace_scalar_tensor_out(const Tensor& out, const Scalar& start, const Tensor& end,
    int64_t steps) {
  Tensor result{};
  check(atg_linspace_scalar_tensor_out(result.put(), start.get(), end.get(), steps, out.get()));
  return result;
}

/** aten::log(Tensor self) -> Tensor */
inline Tensor log(const Tensor& self) {
  Tensor result{};
  check(atg_log(result.put(), self.get()));
  return result;
}

/** aten::log_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor log_(const Tensor& self) {
  Tensor result{};
  check(atg_log_(result.put(), self.get()));
  return result;
}

/** aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor log_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_log_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::log10(Tensor self) -> Tensor */
inline Tensor log10(const Tensor& self) {
  Tensor result{};
  check(atg_log10(result.put(), self.get()));
  return result;
}

/** aten::log10_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor log10_(const Tensor& self) {
  Tensor result{};
  check(atg_log10_(result.put(), self.get()));
  return result;
}

/** aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor log10_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_log10_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::log1p(Tensor self) -> Tensor */
inline Tensor log1p(const Tensor& self) {
  Tensor result{};
  check(atg_log1p(result.put(), self.get()));
  return result;
}

/** aten::log1p_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor log1p_(const Tensor& self) {
  Tensor result{};
  check(atg_log1p_(result.put(), self.get()));
  return result;
}

/** aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor log1p_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_log1p_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::log2(Tensor self) -> Tensor */
inline Tensor log2(const Tensor& self) {
  Tensor result{};
  check(atg_log2(result.put(), self.get()));
  return result;
}

/** aten::log2_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor log2_(const Tensor& self) {
  Tensor result{};
  check(atg_log2_(result.put(), self.get()));
  return result;
}

/** aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor log2_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_log2_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logaddexp_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logaddexp_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::logaddexp(Tensor self, Tensor other) -> Tensor */
inline Tensor logaddexp(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logaddexp(result.put(), self.get(), other.get()));
  return result;
}

/** aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logaddexp2_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logaddexp2_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::logaddexp2(Tensor self, Tensor other) -> Tensor */
inline Tensor logaddexp2(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_logaddexp2(result.put(), self.get(), other.get()));
  return result;
}

/** aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor xlogy(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_xlogy(result.put(), self.get(), other.get()));
  return result;
}

/** aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor */
inline Tensor xlogy_scalar_self(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_xlogy_scalar_self(result.put(), self.get(), other.get()));
  return result;
}

/** aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor */
inline Tensor xlogy_scalar_other(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_xlogy_scalar_other(result.put(), self.get(), other.get()));
  return result;
}

/** aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor xlogy_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_xlogy_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor xlogy_scalar_other_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_xlogy_scalar_other_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor xlogy_outtensor(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_xlogy_outtensor(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor xlogy_outscalar_self(const Tensor& out, const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_xlogy_outscalar_self(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor xlogy_outscalar_other(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_xlogy_outscalar_other(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor logspace(const Scalar& start, const Scalar& end, int64_t steps, double base = 10.0,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_logspace(result.put(), start.get(), end.get(), steps, base, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
inline Tensor logspace_tensor_tensor(const Tensor& start, const Tensor& end, int64_t steps,
    double base = 10.0, std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_logspace_tensor_tensor(result.put(), start.get(), end.get(), steps, base,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
inline Tensor logspace_tensor_scalar(const Tensor& start, const Scalar& end, int64_t steps,
    double base = 10.0, std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_logspace_tensor_scalar(result.put(), start.get(), end.get(), steps, base,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
inline Tensor logspace_scalar_tensor(const Scalar& start, const Tensor& end, int64_t steps,
    double base = 10.0, std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_logspace_scalar_tensor(result.put(), start.get(), end.get(), steps, base,
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor logspace_out(const Tensor& out, const Scalar& start, const Scalar& end, int64_t steps,
    double base = 10.0) {
  Tensor result{};
  check(atg_logspace_out(result.put(), start.get(), end.get(), steps, base, out.get()));
  return result;
}

/** aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor logspace_tensor_tensor_out(const Tensor& out, const Tensor& start, const Tensor& end,
    int64_t steps, double base = 10.0) {
  Tensor result{};
  check(atg_logspace_tensor_tensor_out(result.put(), start.get(), end.get(), steps, base,
      out.get()));
  return result;
}

/** aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor logspace_tensor_scalar_out(const Tensor& out, const Tensor& start, const Scalar& end,
    int64_t steps, double base = 10.0) {
  Tensor result{};
  check(atg_logspace_tensor_scalar_out(result.put(), start.get(), end.get(), steps, base,
      out.get()));
  return result;
}

/** aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor logspace_scalar_tensor_out(const Tensor& out, const Scalar& start, const Tensor& end,
    int64_t steps, double base = 10.0) {
  Tensor result{};
  check(atg_logspace_scalar_tensor_out(result.put(), start.get(), end.get(), steps, base,
      out.get()));
  return result;
}

/** aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor */
inline Tensor log_softmax(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_log_softmax(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor log_softmax_int_out(const Tensor& out, const Tensor& self, int64_t dim,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_log_softmax_int_out(result.put(), self.get(), dim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType
 *     input_dtype) -> Tensor */
inline Tensor internal_log_softmax_backward_data(const Tensor& grad_output, const Tensor& output,
    int64_t dim, Dtype input_dtype) {
  Tensor result{};
  check(atg_internal_log_softmax_backward_data(result.put(), grad_output.get(), output.get(), dim,
      atg_dtype(input_dtype)));
  return result;
}

/** aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
 *     input_dtype, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor internal_log_softmax_backward_data_out(const Tensor& out, const Tensor& grad_output,
    const Tensor& output, int64_t dim, Dtype input_dtype) {
  Tensor result{};
  check(atg_internal_log_softmax_backward_data_out(result.put(), grad_output.get(), output.get(),
      dim, atg_dtype(input_dtype), out.get()));
  return result;
}

/** aten::logcumsumexp(Tensor self, int dim) -> Tensor */
inline Tensor logcumsumexp(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_logcumsumexp(result.put(), self.get(), dim));
  return result;
}

/** aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logcumsumexp_out(const Tensor& out, const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_logcumsumexp_out(result.put(), self.get(), dim, out.get()));
  return result;
}

/** aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor */
inline Tensor logsumexp(const Tensor& self, List<int64_t> dim, bool keepdim = false) {
  Tensor result{};
  check(atg_logsumexp(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor logsumexp_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_logsumexp_out(result.put(), self.get(), dim.data(), dim.size(), keepdim, out.get()));
  return result;
}

/** aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int
 *     reduction=Mean) -> Tensor */
inline Tensor margin_ranking_loss(const Tensor& input1, const Tensor& input2, const Tensor& target,
    double margin = 0.0, int64_t reduction = 1) {
  Tensor result{};
  check(atg_margin_ranking_loss(result.put(), input1.get(), input2.get(), target.get(), margin,
      reduction));
  return result;
}

/** aten::matmul(Tensor self, Tensor other) -> Tensor */
inline Tensor matmul(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_matmul(result.put(), self.get(), other.get()));
  return result;
}

/** aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
 *     */
inline std::tuple<Tensor, Tensor> matmul_backward(const Tensor& grad, const Tensor& self,
    const Tensor& other, List<bool> mask) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_matmul_backward(result_0.put(), result_1.put(), grad.get(), self.get(), other.get(),
      mask.data(), mask.size()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor matmul_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_matmul_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::matrix_power(Tensor self, int n) -> Tensor */
inline Tensor matrix_power(const Tensor& self, int64_t n) {
  Tensor result{};
  check(atg_matrix_power(result.put(), self.get(), n));
  return result;
}

/** aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor matrix_power_out(const Tensor& out, const Tensor& self, int64_t n) {
  Tensor result{};
  check(atg_matrix_power_out(result.put(), self.get(), n, out.get()));
  return result;
}

/** aten::matrix_exp(Tensor self) -> Tensor */
inline Tensor matrix_exp(const Tensor& self) {
  Tensor result{};
  check(atg_matrix_exp(result.put(), self.get()));
  return result;
}

/** aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor */
inline Tensor matrix_exp_backward(const Tensor& self, const Tensor& grad) {
  Tensor result{};
  check(atg_matrix_exp_backward(result.put(), self.get(), grad.get()));
  return result;
}

/** aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max) */
inline std::tuple<Tensor, Tensor> aminmax(const Tensor& self, std::optional<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result_min{};
  Tensor result_max{};
  check(atg_aminmax(result_min.put(), result_max.put(), self.get(), detail::pointer(dim), keepdim));
  return detail::move_into_tuple(result_min, result_max);
}

/** aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!)
 *     max) -> (Tensor(a!) min, Tensor(b!) max) */
inline std::tuple<Tensor, Tensor> aminmax_out(const Tensor& min, const Tensor& max,
    const Tensor& self, std::optional<int64_t> dim = {}, bool keepdim = false) {
  Tensor result_min{};
  Tensor result_max{};
  check(atg_aminmax_out(result_min.put(), result_max.put(), self.get(), detail::pointer(dim),
      keepdim, min.get(), max.get()));
  return detail::move_into_tuple(result_min, result_max);
}

/** aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> max_dim(const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_max_dim(result_values.put(), result_indices.put(), self.get(), dim, keepdim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!)
 *     max_values) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> max_dim_max(const Tensor& max, const Tensor& max_values,
    const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_max_dim_max(result_values.put(), result_indices.put(), self.get(), dim, keepdim,
      max.get(), max_values.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes,
 *     bool keepdim) -> Tensor */
inline Tensor value_selecting_reduction_backward(const Tensor& grad, int64_t dim,
    const Tensor& indices, List<int64_t> sizes, bool keepdim) {
  Tensor result{};
  check(atg_value_selecting_reduction_backward(result.put(), grad.get(), dim, indices.get(),
      sizes.data(), sizes.size(), keepdim));
  return result;
}

/** aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor */
inline Tensor amax(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_amax(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor amax_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result{};
  check(atg_amax_out(result.put(), self.get(), dim.data(), dim.size(), keepdim, out.get()));
  return result;
}

/** aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
 *     padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> max_pool1d_with_indices(const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_max_pool1d_with_indices(result_0.put(), result_1.put(), self.get(), kernel_size.data(),
      kernel_size.size(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), ceil_mode));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1]
 *     dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor max_pool1d(const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result{};
  check(atg_max_pool1d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), dilation.data(),
      dilation.size(), ceil_mode));
  return result;
}

/** aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2]
 *     dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor max_pool2d(const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result{};
  check(atg_max_pool2d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), dilation.data(),
      dilation.size(), ceil_mode));
  return result;
}

/** aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[],
 *     int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor max_pool2d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result{};
  check(atg_max_pool2d_backward(result.put(), grad_output.get(), self.get(), kernel_size.data(),
      kernel_size.size(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), ceil_mode));
  return result;
}

/** aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0,
 *     int[1] dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor quantized_max_pool1d(const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> stride = {}, List<int64_t> padding = {}, List<int64_t> dilation = {},
    bool ceil_mode = false) {
  Tensor result{};
  check(atg_quantized_max_pool1d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), dilation.data(),
      dilation.size(), ceil_mode));
  return result;
}

/** aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
 *     int[2] dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor quantized_max_pool2d(const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> stride = {}, List<int64_t> padding = {}, List<int64_t> dilation = {},
    bool ceil_mode = false) {
  Tensor result{};
  check(atg_quantized_max_pool2d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), dilation.data(),
      dilation.size(), ceil_mode));
  return result;
}

/** aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
 *     int[3] dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor quantized_max_pool3d(const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> stride = {}, List<int64_t> padding = {}, List<int64_t> dilation = {},
    bool ceil_mode = false) {
  Tensor result{};
  check(atg_quantized_max_pool3d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), dilation.data(),
      dilation.size(), ceil_mode));
  return result;
}

/** aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3]
 *     dilation=1, bool ceil_mode=False) -> Tensor */
inline Tensor max_pool3d(const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result{};
  check(atg_max_pool3d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), dilation.data(),
      dilation.size(), ceil_mode));
  return result;
}

/** aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor */
inline Tensor mean(const Tensor& self, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_mean(result.put(), self.get(), detail::constant(dtype)));
  return result;
}

/** aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor mean_dtype_out(const Tensor& out, const Tensor& self,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_mean_dtype_out(result.put(), self.get(), detail::constant(dtype), out.get()));
  return result;
}

/** aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
inline Tensor mean_dim(const Tensor& self, List<int64_t> dim, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_mean_dim(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype)));
  return result;
}

/** aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor mean_dim_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_mean_dim_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype), out.get()));
  return result;
}

/** aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
inline Tensor nanmean(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_nanmean(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype)));
  return result;
}

/** aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor nanmean_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_nanmean_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype), out.get()));
  return result;
}

/** aten::median(Tensor self) -> Tensor */
inline Tensor median(const Tensor& self) {
  Tensor result{};
  check(atg_median(result.put(), self.get()));
  return result;
}

/** aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> median_dim(const Tensor& self, int64_t dim,
    bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_median_dim(result_values.put(), result_indices.put(), self.get(), dim, keepdim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
 *     Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> median_dim_values(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_median_dim_values(result_values.put(), result_indices.put(), self.get(), dim, keepdim,
      values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::nanmedian(Tensor self) -> Tensor */
inline Tensor nanmedian(const Tensor& self) {
  Tensor result{};
  check(atg_nanmedian(result.put(), self.get()));
  return result;
}

/** aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
 *     */
inline std::tuple<Tensor, Tensor> nanmedian_dim(const Tensor& self, int64_t dim,
    bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_nanmedian_dim(result_values.put(), result_indices.put(), self.get(), dim, keepdim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
 *     Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> nanmedian_dim_values(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_nanmedian_dim_values(result_values.put(), result_indices.put(), self.get(), dim,
      keepdim, values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> min_dim(const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_min_dim(result_values.put(), result_indices.put(), self.get(), dim, keepdim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!)
 *     min_indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> min_dim_min(const Tensor& min, const Tensor& min_indices,
    const Tensor& self, int64_t dim, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_min_dim_min(result_values.put(), result_indices.put(), self.get(), dim, keepdim,
      min.get(), min_indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor */
inline Tensor amin(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_amin(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor amin_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false) {
  Tensor result{};
  check(atg_amin_out(result.put(), self.get(), dim.data(), dim.size(), keepdim, out.get()));
  return result;
}

/** aten::mm(Tensor self, Tensor mat2) -> Tensor */
inline Tensor mm(const Tensor& self, const Tensor& mat2) {
  Tensor result{};
  check(atg_mm(result.put(), self.get(), mat2.get()));
  return result;
}

/** aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor mm_out(const Tensor& out, const Tensor& self, const Tensor& mat2) {
  Tensor result{};
  check(atg_mm_out(result.put(), self.get(), mat2.get(), out.get()));
  return result;
}

/** aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor */
inline Tensor mm_dtype(const Tensor& self, const Tensor& mat2, Dtype out_dtype) {
  Tensor result{};
  check(atg_mm_dtype(result.put(), self.get(), mat2.get(), atg_dtype(out_dtype)));
  return result;
}

/** aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor mm_dtype_out(const Tensor& out, const Tensor& self, const Tensor& mat2,
    Dtype out_dtype) {
  Tensor result{};
  check(atg_mm_dtype_out(result.put(), self.get(), mat2.get(), atg_dtype(out_dtype), out.get()));
  return result;
}

/** aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> mode(const Tensor& self, int64_t dim = -1, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_mode(result_values.put(), result_indices.put(), self.get(), dim, keepdim));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!)
 *     indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> mode_values(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t dim = -1, bool keepdim = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_mode_values(result_values.put(), result_indices.put(), self.get(), dim, keepdim,
      values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::mul.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor mul(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_mul(result.put(), self.get(), other.get()));
  return result;
}

/** aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor mul_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_mul_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor mul_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_mul_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::mul.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor mul_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_mul_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor mul_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_mul_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor multiply(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_multiply(result.put(), self.get(), other.get()));
  return result;
}

/** aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor multiply_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_multiply_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor multiply_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_multiply_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor multiply_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_multiply_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor multiply_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_multiply_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::mv(Tensor self, Tensor vec) -> Tensor */
inline Tensor mv(const Tensor& self, const Tensor& vec) {
  Tensor result{};
  check(atg_mv(result.put(), self.get(), vec.get()));
  return result;
}

/** aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor mv_out(const Tensor& out, const Tensor& self, const Tensor& vec) {
  Tensor result{};
  check(atg_mv_out(result.put(), self.get(), vec.get(), out.get()));
  return result;
}

/** aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor mvlgamma_out(const Tensor& out, const Tensor& self, int64_t p) {
  Tensor result{};
  check(atg_mvlgamma_out(result.put(), self.get(), p, out.get()));
  return result;
}

/** aten::mvlgamma(Tensor self, int p) -> Tensor */
inline Tensor mvlgamma(const Tensor& self, int64_t p) {
  Tensor result{};
  check(atg_mvlgamma(result.put(), self.get(), p));
  return result;
}

/** aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!) */
inline Tensor mvlgamma_(const Tensor& self, int64_t p) {
  Tensor result{};
  check(atg_mvlgamma_(result.put(), self.get(), p));
  return result;
}

/** aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor */
inline Tensor narrow_copy(const Tensor& self, int64_t dim, int64_t start, int64_t length) {
  Tensor result{};
  check(atg_narrow_copy(result.put(), self.get(), dim, start, length));
  return result;
}

/** aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor narrow_copy_out(const Tensor& out, const Tensor& self, int64_t dim, int64_t start,
    int64_t length) {
  Tensor result{};
  check(atg_narrow_copy_out(result.put(), self.get(), dim, start, length, out.get()));
  return result;
}

/** aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a) */
inline Tensor narrow(const Tensor& self, int64_t dim, int64_t start, int64_t length) {
  Tensor result{};
  check(atg_narrow(result.put(), self.get(), dim, start, length));
  return result;
}

/** aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a) */
inline Tensor narrow_tensor(const Tensor& self, int64_t dim, const Tensor& start, int64_t length) {
  Tensor result{};
  check(atg_narrow_tensor(result.put(), self.get(), dim, start.get(), length));
  return result;
}

/** aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
 *     Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> native_batch_norm(const Tensor& input,
    Optional<Tensor> weight, Optional<Tensor> bias, Optional<Tensor> running_mean,
    Optional<Tensor> running_var, bool training, double momentum, double eps) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_batch_norm(result_0.put(), result_1.put(), result_2.put(), input.get(),
      weight.get(), bias.get(), running_mean.get(), running_var.get(), training, momentum, eps));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
 *     Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!)
 *     save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!)) */
inline std::tuple<Tensor, Tensor, Tensor> native_batch_norm_out(const Tensor& out,
    const Tensor& save_mean, const Tensor& save_invstd, const Tensor& input,
    Optional<Tensor> weight, Optional<Tensor> bias, Optional<Tensor> running_mean,
    Optional<Tensor> running_var, bool training, double momentum, double eps) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_batch_norm_out(result_0.put(), result_1.put(), result_2.put(), input.get(),
      weight.get(), bias.get(), running_mean.get(), running_var.get(), training, momentum, eps,
      out.get(), save_mean.get(), save_invstd.get()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> batch_norm_stats(const Tensor& input, double eps) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_batch_norm_stats(result_0.put(), result_1.put(), input.get(), eps));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd,
 *     float eps) -> Tensor */
inline Tensor batch_norm_elemt(const Tensor& input, Optional<Tensor> weight, Optional<Tensor> bias,
    const Tensor& mean, const Tensor& invstd, double eps) {
  Tensor result{};
  check(atg_batch_norm_elemt(result.put(), input.get(), weight.get(), bias.get(), mean.get(),
      invstd.get(), eps));
  return result;
}

/** aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
 *     invstd, float eps, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor batch_norm_elemt_out(const Tensor& out, const Tensor& input, Optional<Tensor> weight,
    Optional<Tensor> bias, const Tensor& mean, const Tensor& invstd, double eps) {
  Tensor result{};
  check(atg_batch_norm_elemt_out(result.put(), input.get(), weight.get(), bias.get(), mean.get(),
      invstd.get(), eps, out.get()));
  return result;
}

/** aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean,
 *     Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> batch_norm_gather_stats(const Tensor& input, const Tensor& mean,
    const Tensor& invstd, Optional<Tensor> running_mean, Optional<Tensor> running_var,
    double momentum, double eps, int64_t count) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_batch_norm_gather_stats(result_0.put(), result_1.put(), input.get(), mean.get(),
      invstd.get(), running_mean.get(), running_var.get(), momentum, eps, count));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor?
 *     running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> batch_norm_gather_stats_with_counts(const Tensor& input,
    const Tensor& mean, const Tensor& invstd, Optional<Tensor> running_mean,
    Optional<Tensor> running_var, double momentum, double eps, const Tensor& counts) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_batch_norm_gather_stats_with_counts(result_0.put(), result_1.put(), input.get(),
      mean.get(), invstd.get(), running_mean.get(), running_var.get(), momentum, eps,
      counts.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor?
 *     running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float
 *     eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> native_batch_norm_backward(const Tensor& grad_out,
    const Tensor& input, Optional<Tensor> weight, Optional<Tensor> running_mean,
    Optional<Tensor> running_var, Optional<Tensor> save_mean, Optional<Tensor> save_invstd,
    bool train, double eps, List<bool> output_mask) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_native_batch_norm_backward(result_0.put(), result_1.put(), result_2.put(),
      grad_out.get(), input.get(), weight.get(), running_mean.get(), running_var.get(),
      save_mean.get(), save_invstd.get(), train, eps, output_mask.data(), output_mask.size()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
 *     Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)
 *     */
inline std::tuple<Tensor, Tensor, Tensor, Tensor> batch_norm_backward_reduce(const Tensor& grad_out,
    const Tensor& input, const Tensor& mean, const Tensor& invstd, Optional<Tensor> weight,
    bool input_g, bool weight_g, bool bias_g) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  Tensor result_3{};
  check(atg_batch_norm_backward_reduce(result_0.put(), result_1.put(), result_2.put(),
      result_3.put(), grad_out.get(), input.get(), mean.get(), invstd.get(), weight.get(), input_g,
      weight_g, bias_g));
  return detail::move_into_tuple(result_0, result_1, result_2, result_3);
}

/** aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
 *     Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor */
inline Tensor batch_norm_backward_elemt(const Tensor& grad_out, const Tensor& input,
    const Tensor& mean, const Tensor& invstd, Optional<Tensor> weight, const Tensor& sum_dy,
    const Tensor& sum_dy_xmu, const Tensor& count) {
  Tensor result{};
  check(atg_batch_norm_backward_elemt(result.put(), grad_out.get(), input.get(), mean.get(),
      invstd.get(), weight.get(), sum_dy.get(), sum_dy_xmu.get(), count.get()));
  return result;
}

/** aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float
 *     momentum) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> batch_norm_update_stats(const Tensor& input,
    Optional<Tensor> running_mean, Optional<Tensor> running_var, double momentum) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_batch_norm_update_stats(result_0.put(), result_1.put(), input.get(), running_mean.get(),
      running_var.get(), momentum));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::is_vulkan_available() -> bool */
inline bool is_vulkan_available() {
  bool result{};
  check(atg_is_vulkan_available(&result));
  return result;
}

/** aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
inline Tensor ones(List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_ones(result.put(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ones_out(const Tensor& out, List<int64_t> size) {
  Tensor result{};
  check(atg_ones_out(result.put(), size.data(), size.size(), out.get()));
  return result;
}

/** aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor ones_like(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_ones_like(result.put(), self.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) ->
 *     Tensor */
inline Tensor pairwise_distance(const Tensor& x1, const Tensor& x2, double p = 2.0,
    double eps = 1e-06, bool keepdim = false) {
  Tensor result{};
  check(atg_pairwise_distance(result.put(), x1.get(), x2.get(), p, eps, keepdim));
  return result;
}

/** aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor */
inline Tensor cdist(const Tensor& x1, const Tensor& x2, double p = 2.0,
    std::optional<int64_t> compute_mode = {}) {
  Tensor result{};
  check(atg_cdist(result.put(), x1.get(), x2.get(), p, detail::pointer(compute_mode)));
  return result;
}

/** aten::pdist(Tensor self, float p=2) -> Tensor */
inline Tensor pdist(const Tensor& self, double p = 2.0) {
  Tensor result{};
  check(atg_pdist(result.put(), self.get(), p));
  return result;
}

/** aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor */
inline Tensor cosine_similarity(const Tensor& x1, const Tensor& x2, int64_t dim = 1,
    double eps = 1e-08) {
  Tensor result{};
  check(atg_cosine_similarity(result.put(), x1.get(), x2.get(), dim, eps));
  return result;
}

/** aten::permute(Tensor(a) self, int[] dims) -> Tensor(a) */
inline Tensor permute(const Tensor& self, List<int64_t> dims) {
  Tensor result{};
  check(atg_permute(result.put(), self.get(), dims.data(), dims.size()));
  return result;
}

/** aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a) */
inline Tensor movedim(const Tensor& self, List<int64_t> source, List<int64_t> destination) {
  Tensor result{};
  check(atg_movedim(result.put(), self.get(), source.data(), source.size(), destination.data(),
      destination.size()));
  return result;
}

/** aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a) */
inline Tensor movedim_int(const Tensor& self, int64_t source, int64_t destination) {
  Tensor result{};
  check(atg_movedim_int(result.put(), self.get(), source, destination));
  return result;
}

/** aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a) */
inline Tensor moveaxis(const Tensor& self, List<int64_t> source, List<int64_t> destination) {
  Tensor result{};
  check(atg_moveaxis(result.put(), self.get(), source.data(), source.size(), destination.data(),
      destination.size()));
  return result;
}

/** aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a) */
inline Tensor moveaxis_int(const Tensor& self, int64_t source, int64_t destination) {
  Tensor result{};
  check(atg_moveaxis_int(result.put(), self.get(), source, destination));
  return result;
}

/** aten::numpy_T(Tensor(a) self) -> Tensor(a) */
inline Tensor numpy_T(const Tensor& self) {
  Tensor result{};
  check(atg_numpy_T(result.put(), self.get()));
  return result;
}

/** aten::matrix_H(Tensor(a) self) -> Tensor(a) */
inline Tensor matrix_H(const Tensor& self) {
  Tensor result{};
  check(atg_matrix_H(result.put(), self.get()));
  return result;
}

/** aten::mT(Tensor(a) self) -> Tensor(a) */
inline Tensor mT(const Tensor& self) {
  Tensor result{};
  check(atg_mT(result.put(), self.get()));
  return result;
}

/** aten::mH(Tensor(a) self) -> Tensor(a) */
inline Tensor mH(const Tensor& self) {
  Tensor result{};
  check(atg_mH(result.put(), self.get()));
  return result;
}

/** aten::adjoint(Tensor(a) self) -> Tensor(a) */
inline Tensor adjoint(const Tensor& self) {
  Tensor result{};
  check(atg_adjoint(result.put(), self.get()));
  return result;
}

/** aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor */
inline Tensor pixel_shuffle(const Tensor& self, int64_t upscale_factor) {
  Tensor result{};
  check(atg_pixel_shuffle(result.put(), self.get(), upscale_factor));
  return result;
}

/** aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor */
inline Tensor pixel_unshuffle(const Tensor& self, int64_t downscale_factor) {
  Tensor result{};
  check(atg_pixel_unshuffle(result.put(), self.get(), downscale_factor));
  return result;
}

/** aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor */
inline Tensor channel_shuffle(const Tensor& self, int64_t groups) {
  Tensor result{};
  check(atg_channel_shuffle(result.put(), self.get(), groups));
  return result;
}

/** aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor */
inline Tensor native_channel_shuffle(const Tensor& self, int64_t groups) {
  Tensor result{};
  check(atg_native_channel_shuffle(result.put(), self.get(), groups));
  return result;
}

/** aten::is_pinned(Tensor self, Device? device=None) -> bool */
inline bool is_pinned(const Tensor& self, std::optional<Device> device = {}) {
  bool result{};
  check(atg_is_pinned(&result, self.get(), detail::constant(device)));
  return result;
}

/** aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a) */
inline Tensor pin_memory(const Tensor& self, std::optional<Device> device = {}) {
  Tensor result{};
  check(atg_pin_memory(result.put(), self.get(), detail::constant(device)));
  return result;
}

/** aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor */
inline Tensor pinverse(const Tensor& self, double rcond = 1e-15) {
  Tensor result{};
  check(atg_pinverse(result.put(), self.get(), rcond));
  return result;
}

/** aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int
 *     reduction) -> Tensor */
inline Tensor poisson_nll_loss(const Tensor& input, const Tensor& target, bool log_input, bool full,
    double eps, int64_t reduction) {
  Tensor result{};
  check(atg_poisson_nll_loss(result.put(), input.get(), target.get(), log_input, full, eps,
      reduction));
  return result;
}

/** aten::rad2deg(Tensor self) -> Tensor */
inline Tensor rad2deg(const Tensor& self) {
  Tensor result{};
  check(atg_rad2deg(result.put(), self.get()));
  return result;
}

/** aten::rad2deg_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor rad2deg_(const Tensor& self) {
  Tensor result{};
  check(atg_rad2deg_(result.put(), self.get()));
  return result;
}

/** aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor rad2deg_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_rad2deg_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::deg2rad(Tensor self) -> Tensor */
inline Tensor deg2rad(const Tensor& self) {
  Tensor result{};
  check(atg_deg2rad(result.put(), self.get()));
  return result;
}

/** aten::deg2rad_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor deg2rad_(const Tensor& self) {
  Tensor result{};
  check(atg_deg2rad_(result.put(), self.get()));
  return result;
}

/** aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor deg2rad_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_deg2rad_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor scalar_tensor(const Scalar& s, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_scalar_tensor(result.put(), s.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
inline Tensor rand(List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_rand(result.put(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor rand_generator(List<int64_t> size, Optional<Generator> generator,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_rand_generator(result.put(), size.data(), size.size(), generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor rand_out(const Tensor& out, List<int64_t> size) {
  Tensor result{};
  check(atg_rand_out(result.put(), size.data(), size.size(), out.get()));
  return result;
}

/** aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor rand_generator_out(const Tensor& out, List<int64_t> size,
    Optional<Generator> generator) {
  Tensor result{};
  check(atg_rand_generator_out(result.put(), size.data(), size.size(), generator.get(), out.get()));
  return result;
}

/** aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor rand_like(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_rand_like(result.put(), self.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
inline Tensor rand_like_generator(const Tensor& self, Optional<Generator> generator,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_rand_like_generator(result.put(), self.get(), generator.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor randint(int64_t high, List<int64_t> size, std::optional<Dtype> dtype = Dtype::Int64,
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randint(result.put(), high, size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType?
 *     dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor randint_generator(int64_t high, List<int64_t> size, Optional<Generator> generator,
    std::optional<Dtype> dtype = Dtype::Int64, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randint_generator(result.put(), high, size.data(), size.size(), generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor randint_low(int64_t low, int64_t high, List<int64_t> size,
    std::optional<Dtype> dtype = Dtype::Int64, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randint_low(result.put(), low, high, size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator,
 *     ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
inline Tensor randint_low_generator(int64_t low, int64_t high, List<int64_t> size,
    Optional<Generator> generator, std::optional<Dtype> dtype = Dtype::Int64,
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randint_low_generator(result.put(), low, high, size.data(), size.size(),
      generator.get(), detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor randint_out(const Tensor& out, int64_t high, List<int64_t> size) {
  Tensor result{};
  check(atg_randint_out(result.put(), high, size.data(), size.size(), out.get()));
  return result;
}

/** aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor randint_generator_out(const Tensor& out, int64_t high, List<int64_t> size,
    Optional<Generator> generator) {
  Tensor result{};
  check(atg_randint_generator_out(result.put(), high, size.data(), size.size(), generator.get(),
      out.get()));
  return result;
}

/** aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor randint_low_out(const Tensor& out, int64_t low, int64_t high, List<int64_t> size) {
  Tensor result{};
  check(atg_randint_low_out(result.put(), low, high, size.data(), size.size(), out.get()));
  return result;
}

/** aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor randint_low_generator_out(const Tensor& out, int64_t low, int64_t high,
    List<int64_t> size, Optional<Generator> generator) {
  Tensor result{};
  check(atg_randint_low_generator_out(result.put(), low, high, size.data(), size.size(),
      generator.get(), out.get()));
  return result;
}

/** aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor randint_like(const Tensor& self, int64_t high, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randint_like(result.put(), self.get(), high, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType?
 *     dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
 *     memory_format=None) -> Tensor */
inline Tensor randint_like_generator(const Tensor& self, int64_t high,
    Optional<Generator> generator, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randint_like_generator(result.put(), self.get(), high, generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
inline Tensor randint_like_tensor(const Tensor& self, const Tensor& high,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randint_like_tensor(result.put(), self.get(), high.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
 *     MemoryFormat? memory_format=None) -> Tensor */
inline Tensor randint_like_tensor_generator(const Tensor& self, const Tensor& high,
    Optional<Generator> generator, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randint_like_tensor_generator(result.put(), self.get(), high.get(), generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
 *     memory_format=None) -> Tensor */
inline Tensor randint_like_low_dtype(const Tensor& self, int64_t low, int64_t high,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randint_like_low_dtype(result.put(), self.get(), low, high, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator?
 *     generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor randint_like_low_generator_dtype(const Tensor& self, int64_t low, int64_t high,
    Optional<Generator> generator, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randint_like_low_generator_dtype(result.put(), self.get(), low, high, generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
inline Tensor randn(List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randn(result.put(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor randn_generator(List<int64_t> size, Optional<Generator> generator,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randn_generator(result.put(), size.data(), size.size(), generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor randn_out(const Tensor& out, List<int64_t> size) {
  Tensor result{};
  check(atg_randn_out(result.put(), size.data(), size.size(), out.get()));
  return result;
}

/** aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor randn_generator_out(const Tensor& out, List<int64_t> size,
    Optional<Generator> generator) {
  Tensor result{};
  check(atg_randn_generator_out(result.put(), size.data(), size.size(), generator.get(),
      out.get()));
  return result;
}

/** aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor randn_like(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randn_like(result.put(), self.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) ->
 *     Tensor */
inline Tensor randn_like_generator(const Tensor& self, Optional<Generator> generator,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_randn_like_generator(result.put(), self.get(), generator.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory),
      detail::constant(memory_format)));
  return result;
}

/** aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
inline Tensor randperm(int64_t n, std::optional<Dtype> dtype = Dtype::Int64,
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randperm(result.put(), n, detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor randperm_generator(int64_t n, Optional<Generator> generator,
    std::optional<Dtype> dtype = Dtype::Int64, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_randperm_generator(result.put(), n, generator.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor randperm_out(const Tensor& out, int64_t n) {
  Tensor result{};
  check(atg_randperm_out(result.put(), n, out.get()));
  return result;
}

/** aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!) */
inline Tensor randperm_generator_out(const Tensor& out, int64_t n, Optional<Generator> generator) {
  Tensor result{};
  check(atg_randperm_generator_out(result.put(), n, generator.get(), out.get()));
  return result;
}

/** aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor range_step(const Scalar& start, const Scalar& end, const Scalar& step = 1,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_range_step(result.put(), start.get(), end.get(), step.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor range(const Scalar& start, const Scalar& end, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_range(result.put(), start.get(), end.get(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor range_out(const Tensor& out, const Scalar& start, const Scalar& end) {
  Tensor result{};
  check(atg_range_out(result.put(), start.get(), end.get(), out.get()));
  return result;
}

/** aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor range_step_out(const Tensor& out, const Scalar& start, const Scalar& end,
    const Scalar& step = 1) {
  Tensor result{};
  check(atg_range_step_out(result.put(), start.get(), end.get(), step.get(), out.get()));
  return result;
}

/** aten::ravel(Tensor(a) self) -> Tensor(a) */
inline Tensor ravel(const Tensor& self) {
  Tensor result{};
  check(atg_ravel(result.put(), self.get()));
  return result;
}

/** aten::reciprocal(Tensor self) -> Tensor */
inline Tensor reciprocal(const Tensor& self) {
  Tensor result{};
  check(atg_reciprocal(result.put(), self.get()));
  return result;
}

/** aten::reciprocal_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor reciprocal_(const Tensor& self) {
  Tensor result{};
  check(atg_reciprocal_(result.put(), self.get()));
  return result;
}

/** aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor reciprocal_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_reciprocal_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::neg(Tensor self) -> Tensor */
inline Tensor neg(const Tensor& self) {
  Tensor result{};
  check(atg_neg(result.put(), self.get()));
  return result;
}

/** aten::neg_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor neg_(const Tensor& self) {
  Tensor result{};
  check(atg_neg_(result.put(), self.get()));
  return result;
}

/** aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor neg_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_neg_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::negative(Tensor self) -> Tensor */
inline Tensor negative(const Tensor& self) {
  Tensor result{};
  check(atg_negative(result.put(), self.get()));
  return result;
}

/** aten::negative_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor negative_(const Tensor& self) {
  Tensor result{};
  check(atg_negative_(result.put(), self.get()));
  return result;
}

/** aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor negative_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_negative_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::repeat(Tensor self, SymInt[] repeats) -> Tensor */
inline Tensor repeat(const Tensor& self, List<int64_t> repeats) {
  Tensor result{};
  check(atg_repeat(result.put(), self.get(), repeats.data(), repeats.size()));
  return result;
}

/** aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor */
inline Tensor repeat_interleave_indices(const Tensor& repeats,
    std::optional<int64_t> output_size = {}) {
  Tensor result{};
  check(atg_repeat_interleave_indices(result.put(), repeats.get(), detail::pointer(output_size)));
  return result;
}

/** aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt?
 *     output_size=None) -> Tensor */
inline Tensor repeat_interleave(const Tensor& self, const Tensor& repeats,
    std::optional<int64_t> dim = {}, std::optional<int64_t> output_size = {}) {
  Tensor result{};
  check(atg_repeat_interleave(result.put(), self.get(), repeats.get(), detail::pointer(dim),
      detail::pointer(output_size)));
  return result;
}

/** aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt?
 *     output_size=None) -> Tensor */
inline Tensor repeat_interleave_self_int(const Tensor& self, int64_t repeats,
    std::optional<int64_t> dim = {}, std::optional<int64_t> output_size = {}) {
  Tensor result{};
  check(atg_repeat_interleave_self_int(result.put(), self.get(), repeats, detail::pointer(dim),
      detail::pointer(output_size)));
  return result;
}

/** aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a) */
inline Tensor reshape(const Tensor& self, List<int64_t> shape) {
  Tensor result{};
  check(atg_reshape(result.put(), self.get(), shape.data(), shape.size()));
  return result;
}

/** aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a) */
inline Tensor reshape_as(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_reshape_as(result.put(), self.get(), other.get()));
  return result;
}

/** aten::round(Tensor self) -> Tensor */
inline Tensor round(const Tensor& self) {
  Tensor result{};
  check(atg_round(result.put(), self.get()));
  return result;
}

/** aten::round_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor round_(const Tensor& self) {
  Tensor result{};
  check(atg_round_(result.put(), self.get()));
  return result;
}

/** aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor round_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_round_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::round.decimals(Tensor self, *, int decimals) -> Tensor */
inline Tensor round_decimals(const Tensor& self, int64_t decimals) {
  Tensor result{};
  check(atg_round_decimals(result.put(), self.get(), decimals));
  return result;
}

/** aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!) */
inline Tensor round_decimals_(const Tensor& self, int64_t decimals) {
  Tensor result{};
  check(atg_round_decimals_(result.put(), self.get(), decimals));
  return result;
}

/** aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!) */
inline Tensor round_decimals_out(const Tensor& out, const Tensor& self, int64_t decimals) {
  Tensor result{};
  check(atg_round_decimals_out(result.put(), self.get(), decimals, out.get()));
  return result;
}

/** aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
 *     training=False, Generator? generator=None) -> Tensor */
inline Tensor rrelu(const Tensor& self, const Scalar& lower = 0.125,
    const Scalar& upper = 0.3333333333333333, bool training = false,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_rrelu(result.put(), self.get(), lower.get(), upper.get(), training, generator.get()));
  return result;
}

/** aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
 *     training=False, Generator? generator=None) -> Tensor(a!) */
inline Tensor rrelu_(const Tensor& self, const Scalar& lower = 0.125,
    const Scalar& upper = 0.3333333333333333, bool training = false,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_rrelu_(result.put(), self.get(), lower.get(), upper.get(), training, generator.get()));
  return result;
}

/** aten::relu(Tensor self) -> Tensor */
inline Tensor relu(const Tensor& self) {
  Tensor result{};
  check(atg_relu(result.put(), self.get()));
  return result;
}

/** aten::relu_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor relu_(const Tensor& self) {
  Tensor result{};
  check(atg_relu_(result.put(), self.get()));
  return result;
}

/** aten::relu6(Tensor self) -> Tensor */
inline Tensor relu6(const Tensor& self) {
  Tensor result{};
  check(atg_relu6(result.put(), self.get()));
  return result;
}

/** aten::relu6_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor relu6_(const Tensor& self) {
  Tensor result{};
  check(atg_relu6_(result.put(), self.get()));
  return result;
}

/** aten::prelu(Tensor self, Tensor weight) -> Tensor */
inline Tensor prelu(const Tensor& self, const Tensor& weight) {
  Tensor result{};
  check(atg_prelu(result.put(), self.get(), weight.get()));
  return result;
}

/** aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
 *     */
inline std::tuple<Tensor, Tensor> internal_prelu_kernel_backward(const Tensor& grad_output,
    const Tensor& self, const Tensor& weight) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_internal_prelu_kernel_backward(result_0.put(), result_1.put(), grad_output.get(),
      self.get(), weight.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!) */
inline Tensor gelu_out(const Tensor& out, const Tensor& self, Text approximate = "none") {
  Tensor result{};
  check(atg_gelu_out(result.put(), self.get(), approximate.get(), out.get()));
  return result;
}

/** aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!) */
inline Tensor gelu_(const Tensor& self, Text approximate = "none") {
  Tensor result{};
  check(atg_gelu_(result.put(), self.get(), approximate.get()));
  return result;
}

/** aten::gelu(Tensor self, *, str approximate='none') -> Tensor */
inline Tensor gelu(const Tensor& self, Text approximate = "none") {
  Tensor result{};
  check(atg_gelu(result.put(), self.get(), approximate.get()));
  return result;
}

/** aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none',
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor gelu_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, Text approximate = "none") {
  Tensor result{};
  check(atg_gelu_backward_grad_input(result.put(), grad_output.get(), self.get(), approximate.get(),
      grad_input.get()));
  return result;
}

/** aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor */
inline Tensor gelu_backward(const Tensor& grad_output, const Tensor& self,
    Text approximate = "none") {
  Tensor result{};
  check(atg_gelu_backward(result.put(), grad_output.get(), self.get(), approximate.get()));
  return result;
}

/** aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor */
inline Tensor infinitely_differentiable_gelu_backward(const Tensor& grad, const Tensor& self) {
  Tensor result{};
  check(atg_infinitely_differentiable_gelu_backward(result.put(), grad.get(), self.get()));
  return result;
}

/** aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor hardshrink_out(const Tensor& out, const Tensor& self, const Scalar& lambd = 0.5) {
  Tensor result{};
  check(atg_hardshrink_out(result.put(), self.get(), lambd.get(), out.get()));
  return result;
}

/** aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor */
inline Tensor hardshrink(const Tensor& self, const Scalar& lambd = 0.5) {
  Tensor result{};
  check(atg_hardshrink(result.put(), self.get(), lambd.get()));
  return result;
}

/** aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
inline Tensor hardshrink_backward_grad_input(const Tensor& grad_input, const Tensor& grad_out,
    const Tensor& self, const Scalar& lambd) {
  Tensor result{};
  check(atg_hardshrink_backward_grad_input(result.put(), grad_out.get(), self.get(), lambd.get(),
      grad_input.get()));
  return result;
}

/** aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor */
inline Tensor hardshrink_backward(const Tensor& grad_out, const Tensor& self, const Scalar& lambd) {
  Tensor result{};
  check(atg_hardshrink_backward(result.put(), grad_out.get(), self.get(), lambd.get()));
  return result;
}

/** aten::rsqrt(Tensor self) -> Tensor */
inline Tensor rsqrt(const Tensor& self) {
  Tensor result{};
  check(atg_rsqrt(result.put(), self.get()));
  return result;
}

/** aten::rsqrt_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor rsqrt_(const Tensor& self) {
  Tensor result{};
  check(atg_rsqrt_(result.put(), self.get()));
  return result;
}

/** aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor rsqrt_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_rsqrt_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a) */
inline Tensor select(const Tensor& self, int64_t dim, int64_t index) {
  Tensor result{};
  check(atg_select(result.put(), self.get(), dim, index));
  return result;
}

/** aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
 *     */
inline Tensor select_backward(const Tensor& grad_output, List<int64_t> input_sizes, int64_t dim,
    int64_t index) {
  Tensor result{};
  check(atg_select_backward(result.put(), grad_output.get(), input_sizes.data(), input_sizes.size(),
      dim, index));
  return result;
}

/** aten::selu(Tensor self) -> Tensor */
inline Tensor selu(const Tensor& self) {
  Tensor result{};
  check(atg_selu(result.put(), self.get()));
  return result;
}

/** aten::selu_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor selu_(const Tensor& self) {
  Tensor result{};
  check(atg_selu_(result.put(), self.get()));
  return result;
}

/** aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor */
inline Tensor celu(const Tensor& self, const Scalar& alpha = 1.0) {
  Tensor result{};
  check(atg_celu(result.put(), self.get(), alpha.get()));
  return result;
}

/** aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!) */
inline Tensor celu_(const Tensor& self, const Scalar& alpha = 1.0) {
  Tensor result{};
  check(atg_celu_(result.put(), self.get(), alpha.get()));
  return result;
}

/** aten::silu(Tensor self) -> Tensor */
inline Tensor silu(const Tensor& self) {
  Tensor result{};
  check(atg_silu(result.put(), self.get()));
  return result;
}

/** aten::silu_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor silu_(const Tensor& self) {
  Tensor result{};
  check(atg_silu_(result.put(), self.get()));
  return result;
}

/** aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor silu_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_silu_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
inline Tensor silu_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self) {
  Tensor result{};
  check(atg_silu_backward_grad_input(result.put(), grad_output.get(), self.get(),
      grad_input.get()));
  return result;
}

/** aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor */
inline Tensor silu_backward(const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_silu_backward(result.put(), grad_output.get(), self.get()));
  return result;
}

/** aten::mish(Tensor self) -> Tensor */
inline Tensor mish(const Tensor& self) {
  Tensor result{};
  check(atg_mish(result.put(), self.get()));
  return result;
}

/** aten::mish_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor mish_(const Tensor& self) {
  Tensor result{};
  check(atg_mish_(result.put(), self.get()));
  return result;
}

/** aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor mish_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_mish_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor */
inline Tensor mish_backward(const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_mish_backward(result.put(), grad_output.get(), self.get()));
  return result;
}

/** aten::sigmoid(Tensor self) -> Tensor */
inline Tensor sigmoid(const Tensor& self) {
  Tensor result{};
  check(atg_sigmoid(result.put(), self.get()));
  return result;
}

/** aten::sigmoid_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sigmoid_(const Tensor& self) {
  Tensor result{};
  check(atg_sigmoid_(result.put(), self.get()));
  return result;
}

/** aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sigmoid_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sigmoid_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::logit(Tensor self, float? eps=None) -> Tensor */
inline Tensor logit(const Tensor& self, std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_logit(result.put(), self.get(), detail::pointer(eps)));
  return result;
}

/** aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!) */
inline Tensor logit_(const Tensor& self, std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_logit_(result.put(), self.get(), detail::pointer(eps)));
  return result;
}

/** aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor logit_out(const Tensor& out, const Tensor& self, std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_logit_out(result.put(), self.get(), detail::pointer(eps), out.get()));
  return result;
}

/** aten::sin(Tensor self) -> Tensor */
inline Tensor sin(const Tensor& self) {
  Tensor result{};
  check(atg_sin(result.put(), self.get()));
  return result;
}

/** aten::sin_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sin_(const Tensor& self) {
  Tensor result{};
  check(atg_sin_(result.put(), self.get()));
  return result;
}

/** aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sin_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sin_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::sinc(Tensor self) -> Tensor */
inline Tensor sinc(const Tensor& self) {
  Tensor result{};
  check(atg_sinc(result.put(), self.get()));
  return result;
}

/** aten::sinc_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sinc_(const Tensor& self) {
  Tensor result{};
  check(atg_sinc_(result.put(), self.get()));
  return result;
}

/** aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sinc_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sinc_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::sinh(Tensor self) -> Tensor */
inline Tensor sinh(const Tensor& self) {
  Tensor result{};
  check(atg_sinh(result.put(), self.get()));
  return result;
}

/** aten::sinh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sinh_(const Tensor& self) {
  Tensor result{};
  check(atg_sinh_(result.put(), self.get()));
  return result;
}

/** aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sinh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sinh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::detach(Tensor(a) self) -> Tensor(a) */
inline Tensor detach(const Tensor& self) {
  Tensor result{};
  check(atg_detach(result.put(), self.get()));
  return result;
}

/** aten::detach_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor detach_(const Tensor& self) {
  Tensor result{};
  check(atg_detach_(result.put(), self.get()));
  return result;
}

/** aten::size.int(Tensor self, int dim) -> int */
inline int64_t size(const Tensor& self, int64_t dim) {
  int64_t result{};
  check(atg_size(&result, self.get(), dim));
  return result;
}

/** aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
 *     step=1) -> Tensor(a) */
inline Tensor slice(const Tensor& self, int64_t dim = 0, std::optional<int64_t> start = {},
    std::optional<int64_t> end = {}, int64_t step = 1) {
  Tensor result{};
  check(atg_slice(result.put(), self.get(), dim, detail::pointer(start), detail::pointer(end),
      step));
  return result;
}

/** aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt
 *     end, SymInt step) -> Tensor */
inline Tensor slice_backward(const Tensor& grad_output, List<int64_t> input_sizes, int64_t dim,
    int64_t start, int64_t end, int64_t step) {
  Tensor result{};
  check(atg_slice_backward(result.put(), grad_output.get(), input_sizes.data(), input_sizes.size(),
      dim, start, end, step));
  return result;
}

/** aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None,
 *     SymInt step=1) -> Tensor(a) */
inline Tensor slice_inverse(const Tensor& self, const Tensor& src, int64_t dim = 0,
    std::optional<int64_t> start = {}, std::optional<int64_t> end = {}, int64_t step = 1) {
  Tensor result{};
  check(atg_slice_inverse(result.put(), self.get(), src.get(), dim, detail::pointer(start),
      detail::pointer(end), step));
  return result;
}

/** aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None,
 *     SymInt step=1) -> Tensor */
inline Tensor slice_scatter(const Tensor& self, const Tensor& src, int64_t dim = 0,
    std::optional<int64_t> start = {}, std::optional<int64_t> end = {}, int64_t step = 1) {
  Tensor result{};
  check(atg_slice_scatter(result.put(), self.get(), src.get(), dim, detail::pointer(start),
      detail::pointer(end), step));
  return result;
}

/** aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor */
inline Tensor select_scatter(const Tensor& self, const Tensor& src, int64_t dim, int64_t index) {
  Tensor result{};
  check(atg_select_scatter(result.put(), self.get(), src.get(), dim, index));
  return result;
}

/** aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
 *     */
inline Tensor diagonal_scatter(const Tensor& self, const Tensor& src, int64_t offset = 0,
    int64_t dim1 = 0, int64_t dim2 = 1) {
  Tensor result{};
  check(atg_diagonal_scatter(result.put(), self.get(), src.get(), offset, dim1, dim2));
  return result;
}

/** aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt?
 *     storage_offset=None) -> Tensor */
inline Tensor as_strided_scatter(const Tensor& self, const Tensor& src, List<int64_t> size,
    List<int64_t> stride, std::optional<int64_t> storage_offset = {}) {
  Tensor result{};
  check(atg_as_strided_scatter(result.put(), self.get(), src.get(), size.data(), size.size(),
      stride.data(), stride.size(), detail::pointer(storage_offset)));
  return result;
}

/** aten::smm(Tensor self, Tensor mat2) -> Tensor */
inline Tensor smm(const Tensor& self, const Tensor& mat2) {
  Tensor result{};
  check(atg_smm(result.put(), self.get(), mat2.get()));
  return result;
}

/** aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor */
inline Tensor softmax(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_softmax(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor softmax_int_out(const Tensor& out, const Tensor& self, int64_t dim,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_softmax_int_out(result.put(), self.get(), dim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype)
 *     -> Tensor */
inline Tensor internal_softmax_backward_data(const Tensor& grad_output, const Tensor& output,
    int64_t dim, Dtype input_dtype) {
  Tensor result{};
  check(atg_internal_softmax_backward_data(result.put(), grad_output.get(), output.get(), dim,
      atg_dtype(input_dtype)));
  return result;
}

/** aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
 *     input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor internal_softmax_backward_data_out(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& output, int64_t dim, Dtype input_dtype) {
  Tensor result{};
  check(atg_internal_softmax_backward_data_out(result.put(), grad_output.get(), output.get(), dim,
      atg_dtype(input_dtype), grad_input.get()));
  return result;
}

/** aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[] */
inline std::vector<Tensor> unsafe_split(const Tensor& self, int64_t split_size, int64_t dim = 0) {
  TensorList result{};
  check(atg_unsafe_split(result.put(), self.get(), split_size, dim));
  return result.tensors();
}

/** aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> split(const Tensor& self, int64_t split_size, int64_t dim = 0) {
  TensorList result{};
  check(atg_split(result.put(), self.get(), split_size, dim));
  return result.tensors();
}

/** aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> split_sizes(const Tensor& self, List<int64_t> split_size,
    int64_t dim = 0) {
  TensorList result{};
  check(atg_split_sizes(result.put(), self.get(), split_size.data(), split_size.size(), dim));
  return result.tensors();
}

/** aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[] */
inline std::vector<Tensor> unsafe_split_with_sizes(const Tensor& self, List<int64_t> split_sizes,
    int64_t dim = 0) {
  TensorList result{};
  check(atg_unsafe_split_with_sizes(result.put(), self.get(), split_sizes.data(),
      split_sizes.size(), dim));
  return result.tensors();
}

/** aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> split_with_sizes(const Tensor& self, List<int64_t> split_sizes,
    int64_t dim = 0) {
  TensorList result{};
  check(atg_split_with_sizes(result.put(), self.get(), split_sizes.data(), split_sizes.size(),
      dim));
  return result.tensors();
}

/** aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[] */
inline std::vector<Tensor> hsplit(const Tensor& self, int64_t sections) {
  TensorList result{};
  check(atg_hsplit(result.put(), self.get(), sections));
  return result.tensors();
}

/** aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[] */
inline std::vector<Tensor> hsplit_array(const Tensor& self, List<int64_t> indices) {
  TensorList result{};
  check(atg_hsplit_array(result.put(), self.get(), indices.data(), indices.size()));
  return result.tensors();
}

/** aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[] */
inline std::vector<Tensor> vsplit(const Tensor& self, int64_t sections) {
  TensorList result{};
  check(atg_vsplit(result.put(), self.get(), sections));
  return result.tensors();
}

/** aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[] */
inline std::vector<Tensor> vsplit_array(const Tensor& self, List<int64_t> indices) {
  TensorList result{};
  check(atg_vsplit_array(result.put(), self.get(), indices.data(), indices.size()));
  return result.tensors();
}

/** aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[] */
inline std::vector<Tensor> dsplit(const Tensor& self, int64_t sections) {
  TensorList result{};
  check(atg_dsplit(result.put(), self.get(), sections));
  return result.tensors();
}

/** aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[] */
inline std::vector<Tensor> dsplit_array(const Tensor& self, List<int64_t> indices) {
  TensorList result{};
  check(atg_dsplit_array(result.put(), self.get(), indices.data(), indices.size()));
  return result.tensors();
}

/** aten::squeeze(Tensor(a) self) -> Tensor(a) */
inline Tensor squeeze(const Tensor& self) {
  Tensor result{};
  check(atg_squeeze(result.put(), self.get()));
  return result;
}

/** aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a) */
inline Tensor squeeze_dim(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_squeeze_dim(result.put(), self.get(), dim));
  return result;
}

/** aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a) */
inline Tensor squeeze_dims(const Tensor& self, List<int64_t> dim) {
  Tensor result{};
  check(atg_squeeze_dims(result.put(), self.get(), dim.data(), dim.size()));
  return result;
}

/** aten::squeeze_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor squeeze_(const Tensor& self) {
  Tensor result{};
  check(atg_squeeze_(result.put(), self.get()));
  return result;
}

/** aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!) */
inline Tensor squeeze_dim_(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_squeeze_dim_(result.put(), self.get(), dim));
  return result;
}

/** aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!) */
inline Tensor squeeze_dims_(const Tensor& self, List<int64_t> dim) {
  Tensor result{};
  check(atg_squeeze_dims_(result.put(), self.get(), dim.data(), dim.size()));
  return result;
}

/** aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor */
inline Tensor sspaddmm(const Tensor& self, const Tensor& mat1, const Tensor& mat2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sspaddmm(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor sspaddmm_out(const Tensor& out, const Tensor& self, const Tensor& mat1,
    const Tensor& mat2, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sspaddmm_out(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(),
      out.get()));
  return result;
}

/** aten::stack(Tensor[] tensors, int dim=0) -> Tensor */
inline Tensor stack(List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_stack(result.put(), detail::handles(tensors), tensors.size(), dim));
  return result;
}

/** aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor stack_out(const Tensor& out, List<Tensor> tensors, int64_t dim = 0) {
  Tensor result{};
  check(atg_stack_out(result.put(), detail::handles(tensors), tensors.size(), dim, out.get()));
  return result;
}

/** aten::hstack(Tensor[] tensors) -> Tensor */
inline Tensor hstack(List<Tensor> tensors) {
  Tensor result{};
  check(atg_hstack(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor hstack_out(const Tensor& out, List<Tensor> tensors) {
  Tensor result{};
  check(atg_hstack_out(result.put(), detail::handles(tensors), tensors.size(), out.get()));
  return result;
}

/** aten::vstack(Tensor[] tensors) -> Tensor */
inline Tensor vstack(List<Tensor> tensors) {
  Tensor result{};
  check(atg_vstack(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor vstack_out(const Tensor& out, List<Tensor> tensors) {
  Tensor result{};
  check(atg_vstack_out(result.put(), detail::handles(tensors), tensors.size(), out.get()));
  return result;
}

/** aten::dstack(Tensor[] tensors) -> Tensor */
inline Tensor dstack(List<Tensor> tensors) {
  Tensor result{};
  check(atg_dstack(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor dstack_out(const Tensor& out, List<Tensor> tensors) {
  Tensor result{};
  check(atg_dstack_out(result.put(), detail::handles(tensors), tensors.size(), out.get()));
  return result;
}

/** aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
 *     window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool?
 *     align_to_window=None) -> Tensor */
inline Tensor stft(const Tensor& self, int64_t n_fft, std::optional<int64_t> hop_length = {},
    std::optional<int64_t> win_length = {}, Optional<Tensor> window = {}, bool normalized = false,
    std::optional<bool> onesided = {}, std::optional<bool> return_complex = {},
    std::optional<bool> align_to_window = {}) {
  Tensor result{};
  check(atg_stft(result.put(), self.get(), n_fft, detail::pointer(hop_length),
      detail::pointer(win_length), window.get(), normalized, detail::pointer(onesided),
      detail::pointer(return_complex), detail::pointer(align_to_window)));
  return result;
}

/** aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
 *     window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool?
 *     onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor */
inline Tensor stft_center(const Tensor& self, int64_t n_fft, std::optional<int64_t> hop_length = {},
    std::optional<int64_t> win_length = {}, Optional<Tensor> window = {}, bool center = true,
    Text pad_mode = "reflect", bool normalized = false, std::optional<bool> onesided = {},
    std::optional<bool> return_complex = {}, std::optional<bool> align_to_window = {}) {
  Tensor result{};
  check(atg_stft_center(result.put(), self.get(), n_fft, detail::pointer(hop_length),
      detail::pointer(win_length), window.get(), center, pad_mode.get(), normalized,
      detail::pointer(onesided), detail::pointer(return_complex),
      detail::pointer(align_to_window)));
  return result;
}

/** aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
 *     window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None,
 *     bool return_complex=False) -> Tensor */
inline Tensor istft(const Tensor& self, int64_t n_fft, std::optional<int64_t> hop_length = {},
    std::optional<int64_t> win_length = {}, Optional<Tensor> window = {}, bool center = true,
    bool normalized = false, std::optional<bool> onesided = {}, std::optional<int64_t> length = {},
    bool return_complex = false) {
  Tensor result{};
  check(atg_istft(result.put(), self.get(), n_fft, detail::pointer(hop_length),
      detail::pointer(win_length), window.get(), center, normalized, detail::pointer(onesided),
      detail::pointer(length), return_complex));
  return result;
}

/** aten::stride.int(Tensor self, int dim) -> int */
inline int64_t stride(const Tensor& self, int64_t dim) {
  int64_t result{};
  check(atg_stride(&result, self.get(), dim));
  return result;
}

/** aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor */
inline Tensor sum(const Tensor& self, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_sum(result.put(), self.get(), detail::constant(dtype)));
  return result;
}

/** aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None)
 *     -> Tensor */
inline Tensor sum_dim_intlist(const Tensor& self, List<int64_t> dim, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_sum_dim_intlist(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype)));
  return result;
}

/** aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor sum_intlist_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_sum_intlist_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype), out.get()));
  return result;
}

/** aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
inline Tensor nansum(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_nansum(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype)));
  return result;
}

/** aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor nansum_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_nansum_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype), out.get()));
  return result;
}

/** aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor */
inline Tensor hash_tensor(const Tensor& self, List<int64_t> dim = {}, bool keepdim = false,
    int64_t mode = 0) {
  Tensor result{};
  check(atg_hash_tensor(result.put(), self.get(), dim.data(), dim.size(), keepdim, mode));
  return result;
}

/** aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor hash_tensor_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    bool keepdim = false, int64_t mode = 0) {
  Tensor result{};
  check(atg_hash_tensor_out(result.put(), self.get(), dim.data(), dim.size(), keepdim, mode,
      out.get()));
  return result;
}

/** aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor */
inline Tensor sum_to_size(const Tensor& self, List<int64_t> size) {
  Tensor result{};
  check(atg_sum_to_size(result.put(), self.get(), size.data(), size.size()));
  return result;
}

/** aten::sqrt(Tensor self) -> Tensor */
inline Tensor sqrt(const Tensor& self) {
  Tensor result{};
  check(atg_sqrt(result.put(), self.get()));
  return result;
}

/** aten::sqrt_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sqrt_(const Tensor& self) {
  Tensor result{};
  check(atg_sqrt_(result.put(), self.get()));
  return result;
}

/** aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sqrt_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sqrt_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::square(Tensor self) -> Tensor */
inline Tensor square(const Tensor& self) {
  Tensor result{};
  check(atg_square(result.put(), self.get()));
  return result;
}

/** aten::square_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor square_(const Tensor& self) {
  Tensor result{};
  check(atg_square_(result.put(), self.get()));
  return result;
}

/** aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor square_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_square_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::std(Tensor self, bool unbiased=True) -> Tensor */
inline Tensor std(const Tensor& self, bool unbiased = true) {
  Tensor result{};
  check(atg_std(result.put(), self.get(), unbiased));
  return result;
}

/** aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor */
inline Tensor std_dim(const Tensor& self, List<int64_t> dim, bool unbiased = true,
    bool keepdim = false) {
  Tensor result{};
  check(atg_std_dim(result.put(), self.get(), dim.data(), dim.size(), unbiased, keepdim));
  return result;
}

/** aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> Tensor */
inline Tensor std_correction(const Tensor& self, List<int64_t> dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_std_correction(result.put(), self.get(), dim.data(), dim.size(),
      detail::scalar(correction), keepdim));
  return result;
}

/** aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> std_mean(const Tensor& self, bool unbiased = true) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_std_mean(result_0.put(), result_1.put(), self.get(), unbiased));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> std_mean_dim(const Tensor& self, List<int64_t> dim,
    bool unbiased = true, bool keepdim = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_std_mean_dim(result_0.put(), result_1.put(), self.get(), dim.data(), dim.size(),
      unbiased, keepdim));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> std_mean_correction(const Tensor& self, List<int64_t> dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_std_mean_correction(result_0.put(), result_1.put(), self.get(), dim.data(), dim.size(),
      detail::scalar(correction), keepdim));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor std_dim_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool unbiased = true, bool keepdim = false) {
  Tensor result{};
  check(atg_std_dim_out(result.put(), self.get(), dim.data(), dim.size(), unbiased, keepdim,
      out.get()));
  return result;
}

/** aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor std_correction_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_std_correction_out(result.put(), self.get(), dim.data(), dim.size(),
      detail::scalar(correction), keepdim, out.get()));
  return result;
}

/** aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor */
inline Tensor prod(const Tensor& self, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_prod(result.put(), self.get(), detail::constant(dtype)));
  return result;
}

/** aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) ->
 *     Tensor */
inline Tensor prod_dim_int(const Tensor& self, int64_t dim, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_prod_dim_int(result.put(), self.get(), dim, keepdim, detail::constant(dtype)));
  return result;
}

/** aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor prod_int_out(const Tensor& out, const Tensor& self, int64_t dim, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_prod_int_out(result.put(), self.get(), dim, keepdim, detail::constant(dtype),
      out.get()));
  return result;
}

/** aten::t(Tensor(a) self) -> Tensor(a) */
inline Tensor t(const Tensor& self) {
  Tensor result{};
  check(atg_t(result.put(), self.get()));
  return result;
}

/** aten::t_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor t_(const Tensor& self) {
  Tensor result{};
  check(atg_t_(result.put(), self.get()));
  return result;
}

/** aten::tan(Tensor self) -> Tensor */
inline Tensor tan(const Tensor& self) {
  Tensor result{};
  check(atg_tan(result.put(), self.get()));
  return result;
}

/** aten::tan_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor tan_(const Tensor& self) {
  Tensor result{};
  check(atg_tan_(result.put(), self.get()));
  return result;
}

/** aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor tan_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_tan_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::tanh(Tensor self) -> Tensor */
inline Tensor tanh(const Tensor& self) {
  Tensor result{};
  check(atg_tanh(result.put(), self.get()));
  return result;
}

/** aten::tanh_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor tanh_(const Tensor& self) {
  Tensor result{};
  check(atg_tanh_(result.put(), self.get()));
  return result;
}

/** aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor tanh_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_tanh_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor */
inline Tensor tensordot(const Tensor& self, const Tensor& other, List<int64_t> dims_self,
    List<int64_t> dims_other) {
  Tensor result{};
  check(atg_tensordot(result.put(), self.get(), other.get(), dims_self.data(), dims_self.size(),
      dims_other.data(), dims_other.size()));
  return result;
}

/** aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor tensordot_out(const Tensor& out, const Tensor& self, const Tensor& other,
    List<int64_t> dims_self, List<int64_t> dims_other) {
  Tensor result{};
  check(atg_tensordot_out(result.put(), self.get(), other.get(), dims_self.data(), dims_self.size(),
      dims_other.data(), dims_other.size(), out.get()));
  return result;
}

/** aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor */
inline Tensor threshold(const Tensor& self, const Scalar& threshold, const Scalar& value) {
  Tensor result{};
  check(atg_threshold(result.put(), self.get(), threshold.get(), value.get()));
  return result;
}

/** aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!) */
inline Tensor threshold_(const Tensor& self, const Scalar& threshold, const Scalar& value) {
  Tensor result{};
  check(atg_threshold_(result.put(), self.get(), threshold.get(), value.get()));
  return result;
}

/** aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor threshold_out(const Tensor& out, const Tensor& self, const Scalar& threshold,
    const Scalar& value) {
  Tensor result{};
  check(atg_threshold_out(result.put(), self.get(), threshold.get(), value.get(), out.get()));
  return result;
}

/** aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor threshold_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Scalar& threshold) {
  Tensor result{};
  check(atg_threshold_backward_grad_input(result.put(), grad_output.get(), self.get(),
      threshold.get(), grad_input.get()));
  return result;
}

/** aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor */
inline Tensor threshold_backward(const Tensor& grad_output, const Tensor& self,
    const Scalar& threshold) {
  Tensor result{};
  check(atg_threshold_backward(result.put(), grad_output.get(), self.get(), threshold.get()));
  return result;
}

/** aten::tile(Tensor self, SymInt[] dims) -> Tensor */
inline Tensor tile(const Tensor& self, List<int64_t> dims) {
  Tensor result{};
  check(atg_tile(result.put(), self.get(), dims.data(), dims.size()));
  return result;
}

/** aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a) */
inline Tensor transpose(const Tensor& self, int64_t dim0, int64_t dim1) {
  Tensor result{};
  check(atg_transpose(result.put(), self.get(), dim0, dim1));
  return result;
}

/** aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!) */
inline Tensor transpose_(const Tensor& self, int64_t dim0, int64_t dim1) {
  Tensor result{};
  check(atg_transpose_(result.put(), self.get(), dim0, dim1));
  return result;
}

/** aten::one_hot(Tensor self, int num_classes=-1) -> Tensor */
inline Tensor one_hot(const Tensor& self, int64_t num_classes = -1) {
  Tensor result{};
  check(atg_one_hot(result.put(), self.get(), num_classes));
  return result;
}

/** aten::flip(Tensor self, int[] dims) -> Tensor */
inline Tensor flip(const Tensor& self, List<int64_t> dims) {
  Tensor result{};
  check(atg_flip(result.put(), self.get(), dims.data(), dims.size()));
  return result;
}

/** aten::fliplr(Tensor self) -> Tensor */
inline Tensor fliplr(const Tensor& self) {
  Tensor result{};
  check(atg_fliplr(result.put(), self.get()));
  return result;
}

/** aten::flipud(Tensor self) -> Tensor */
inline Tensor flipud(const Tensor& self) {
  Tensor result{};
  check(atg_flipud(result.put(), self.get()));
  return result;
}

/** aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor */
inline Tensor roll(const Tensor& self, List<int64_t> shifts, List<int64_t> dims = {}) {
  Tensor result{};
  check(atg_roll(result.put(), self.get(), shifts.data(), shifts.size(), dims.data(), dims.size()));
  return result;
}

/** aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor */
inline Tensor rot90(const Tensor& self, int64_t k = 1, List<int64_t> dims = {}) {
  Tensor result{};
  check(atg_rot90(result.put(), self.get(), k, dims.data(), dims.size()));
  return result;
}

/** aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor */
inline Tensor trapezoid(const Tensor& y, const Tensor& x, int64_t dim = -1) {
  Tensor result{};
  check(atg_trapezoid(result.put(), y.get(), x.get(), dim));
  return result;
}

/** aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor */
inline Tensor trapezoid_dx(const Tensor& y, const Scalar& dx = 1, int64_t dim = -1) {
  Tensor result{};
  check(atg_trapezoid_dx(result.put(), y.get(), dx.get(), dim));
  return result;
}

/** aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor */
inline Tensor trapz(const Tensor& y, const Tensor& x, int64_t dim = -1) {
  Tensor result{};
  check(atg_trapz(result.put(), y.get(), x.get(), dim));
  return result;
}

/** aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor */
inline Tensor trapz_dx(const Tensor& y, double dx = 1.0, int64_t dim = -1) {
  Tensor result{};
  check(atg_trapz_dx(result.put(), y.get(), dx, dim));
  return result;
}

/** aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0,
 *     float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor */
inline Tensor triplet_margin_loss(const Tensor& anchor, const Tensor& positive,
    const Tensor& negative, double margin = 1.0, double p = 2.0, double eps = 1e-06,
    bool swap = false, int64_t reduction = 1) {
  Tensor result{};
  check(atg_triplet_margin_loss(result.put(), anchor.get(), positive.get(), negative.get(), margin,
      p, eps, swap, reduction));
  return result;
}

/** aten::trunc(Tensor self) -> Tensor */
inline Tensor trunc(const Tensor& self) {
  Tensor result{};
  check(atg_trunc(result.put(), self.get()));
  return result;
}

/** aten::trunc_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor trunc_(const Tensor& self) {
  Tensor result{};
  check(atg_trunc_(result.put(), self.get()));
  return result;
}

/** aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor trunc_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_trunc_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::fix(Tensor self) -> Tensor */
inline Tensor fix(const Tensor& self) {
  Tensor result{};
  check(atg_fix(result.put(), self.get()));
  return result;
}

/** aten::fix_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor fix_(const Tensor& self) {
  Tensor result{};
  check(atg_fix_(result.put(), self.get()));
  return result;
}

/** aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fix_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_fix_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::type_as(Tensor self, Tensor other) -> Tensor */
inline Tensor type_as(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_type_as(result.put(), self.get(), other.get()));
  return result;
}

/** aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
 *     return_counts=False) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> unique_dim(const Tensor& self, int64_t dim,
    bool sorted = true, bool return_inverse = false, bool return_counts = false) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_unique_dim(result_0.put(), result_1.put(), result_2.put(), self.get(), dim, sorted,
      return_inverse, return_counts));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int?
 *     dim=None) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> unique_consecutive(const Tensor& self,
    bool return_inverse = false, bool return_counts = false, std::optional<int64_t> dim = {}) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_unique_consecutive(result_0.put(), result_1.put(), result_2.put(), self.get(),
      return_inverse, return_counts, detail::pointer(dim)));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool
 *     return_counts=False) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> unique_dim_consecutive(const Tensor& self, int64_t dim,
    bool return_inverse = false, bool return_counts = false) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_unique_dim_consecutive(result_0.put(), result_1.put(), result_2.put(), self.get(), dim,
      return_inverse, return_counts));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a) */
inline Tensor unsqueeze(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_unsqueeze(result.put(), self.get(), dim));
  return result;
}

/** aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!) */
inline Tensor unsqueeze_(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_unsqueeze_(result.put(), self.get(), dim));
  return result;
}

/** aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor */
inline Tensor vander(const Tensor& x, std::optional<int64_t> N = {}, bool increasing = false) {
  Tensor result{};
  check(atg_vander(result.put(), x.get(), detail::pointer(N), increasing));
  return result;
}

/** aten::var(Tensor self, bool unbiased=True) -> Tensor */
inline Tensor var(const Tensor& self, bool unbiased = true) {
  Tensor result{};
  check(atg_var(result.put(), self.get(), unbiased));
  return result;
}

/** aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor */
inline Tensor var_dim(const Tensor& self, List<int64_t> dim, bool unbiased = true,
    bool keepdim = false) {
  Tensor result{};
  check(atg_var_dim(result.put(), self.get(), dim.data(), dim.size(), unbiased, keepdim));
  return result;
}

/** aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> Tensor */
inline Tensor var_correction(const Tensor& self, List<int64_t> dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_var_correction(result.put(), self.get(), dim.data(), dim.size(),
      detail::scalar(correction), keepdim));
  return result;
}

/** aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor var_dim_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool unbiased = true, bool keepdim = false) {
  Tensor result{};
  check(atg_var_dim_out(result.put(), self.get(), dim.data(), dim.size(), unbiased, keepdim,
      out.get()));
  return result;
}

/** aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor var_correction_out(const Tensor& out, const Tensor& self, List<int64_t> dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor result{};
  check(atg_var_correction_out(result.put(), self.get(), dim.data(), dim.size(),
      detail::scalar(correction), keepdim, out.get()));
  return result;
}

/** aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> var_mean(const Tensor& self, bool unbiased = true) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_var_mean(result_0.put(), result_1.put(), self.get(), unbiased));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> var_mean_dim(const Tensor& self, List<int64_t> dim,
    bool unbiased = true, bool keepdim = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_var_mean_dim(result_0.put(), result_1.put(), self.get(), dim.data(), dim.size(),
      unbiased, keepdim));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
 *     keepdim=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> var_mean_correction(const Tensor& self, List<int64_t> dim = {},
    const std::optional<Scalar>& correction = {}, bool keepdim = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_var_mean_correction(result_0.put(), result_1.put(), self.get(), dim.data(), dim.size(),
      detail::scalar(correction), keepdim));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a) */
inline Tensor view_as(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_view_as(result.put(), self.get(), other.get()));
  return result;
}

/** aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor */
inline Tensor where_self(const Tensor& condition, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_where_self(result.put(), condition.get(), self.get(), other.get()));
  return result;
}

/** aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor where_self_out(const Tensor& out, const Tensor& condition, const Tensor& self,
    const Tensor& other) {
  Tensor result{};
  check(atg_where_self_out(result.put(), condition.get(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor */
inline Tensor where_scalarself(const Tensor& condition, const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_where_scalarself(result.put(), condition.get(), self.get(), other.get()));
  return result;
}

/** aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor */
inline Tensor where_scalarother(const Tensor& condition, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_where_scalarother(result.put(), condition.get(), self.get(), other.get()));
  return result;
}

/** aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor */
inline Tensor where_scalar(const Tensor& condition, const Scalar& self, const Scalar& other) {
  Tensor result{};
  check(atg_where_scalar(result.put(), condition.get(), self.get(), other.get()));
  return result;
}

/** aten::where(Tensor condition) -> Tensor[] */
inline std::vector<Tensor> where(const Tensor& condition) {
  TensorList result{};
  check(atg_where(result.put(), condition.get()));
  return result.tensors();
}

/** aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor */
inline Tensor norm_except_dim(const Tensor& v, int64_t pow = 2, int64_t dim = 0) {
  Tensor result{};
  check(atg_norm_except_dim(result.put(), v.get(), pow, dim));
  return result;
}

/** aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> internal_weight_norm_interface(const Tensor& v, const Tensor& g,
    int64_t dim = 0) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_internal_weight_norm_interface(result_0.put(), result_1.put(), v.get(), g.get(), dim));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor
 *     saved_norms, int dim) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> internal_weight_norm_interface_backward(const Tensor& grad_w,
    const Tensor& saved_v, const Tensor& saved_g, const Tensor& saved_norms, int64_t dim) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_internal_weight_norm_interface_backward(result_0.put(), result_1.put(), grad_w.get(),
      saved_v.get(), saved_g.get(), saved_norms.get(), dim));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=None) -> Tensor */
inline Tensor zeros(List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_zeros(result.put(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor zeros_out(const Tensor& out, List<int64_t> size) {
  Tensor result{};
  check(atg_zeros_out(result.put(), size.data(), size.size(), out.get()));
  return result;
}

/** aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor zeros_like(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_zeros_like(result.put(), self.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory), detail::constant(memory_format)));
  return result;
}

/** aten::poisson(Tensor self, Generator? generator=None) -> Tensor */
inline Tensor poisson(const Tensor& self, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_poisson(result.put(), self.get(), generator.get()));
  return result;
}

/** aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor */
inline Tensor binomial(const Tensor& count, const Tensor& prob,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_binomial(result.put(), count.get(), prob.get(), generator.get()));
  return result;
}

/** aten::native_norm(Tensor self, Scalar p=2) -> Tensor */
inline Tensor native_norm(const Tensor& self, const Scalar& p = 2) {
  Tensor result{};
  check(atg_native_norm(result.put(), self.get(), p.get()));
  return result;
}

/** aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim,
 *     ScalarType? dtype) -> Tensor */
inline Tensor native_norm_scalaropt_dim_dtype(const Tensor& self, const std::optional<Scalar>& p,
    List<int64_t> dim, bool keepdim, std::optional<Dtype> dtype) {
  Tensor result{};
  check(atg_native_norm_scalaropt_dim_dtype(result.put(), self.get(), detail::scalar(p), dim.data(),
      dim.size(), keepdim, detail::constant(dtype)));
  return result;
}

/** aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean,
 *     Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3]
 *     output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> batch_norm_backward(const Tensor& grad_out,
    const Tensor& input, const Tensor& weight, Optional<Tensor> running_mean,
    Optional<Tensor> running_var, Optional<Tensor> save_mean, Optional<Tensor> save_var,
    bool update, double eps, List<bool> output_mask, const Tensor& reserve) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_batch_norm_backward(result_0.put(), result_1.put(), result_2.put(), grad_out.get(),
      input.get(), weight.get(), running_mean.get(), running_var.get(), save_mean.get(),
      save_var.get(), update, eps, output_mask.data(), output_mask.size(), reserve.get()));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor */
inline Tensor norm_dtype(const Tensor& self, const std::optional<Scalar>& p, Dtype dtype) {
  Tensor result{};
  check(atg_norm_dtype(result.put(), self.get(), detail::scalar(p), atg_dtype(dtype)));
  return result;
}

/** aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor */
inline Tensor norm(const Tensor& self, const Scalar& p = 2) {
  Tensor result{};
  check(atg_norm(result.put(), self.get(), p.get()));
  return result;
}

/** aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType
 *     dtype) -> Tensor */
inline Tensor norm_dim_dtype(const Tensor& self, const std::optional<Scalar>& p, List<int64_t> dim,
    bool keepdim, Dtype dtype) {
  Tensor result{};
  check(atg_norm_dim_dtype(result.put(), self.get(), detail::scalar(p), dim.data(), dim.size(),
      keepdim, atg_dtype(dtype)));
  return result;
}

/** aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor */
inline Tensor norm_dim(const Tensor& self, const std::optional<Scalar>& p, List<int64_t> dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_norm_dim(result.put(), self.get(), detail::scalar(p), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor norm_dim_dtype_out(const Tensor& out, const Tensor& self,
    const std::optional<Scalar>& p, List<int64_t> dim, bool keepdim, Dtype dtype) {
  Tensor result{};
  check(atg_norm_dim_dtype_out(result.put(), self.get(), detail::scalar(p), dim.data(), dim.size(),
      keepdim, atg_dtype(dtype), out.get()));
  return result;
}

/** aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor norm_dim_out(const Tensor& out, const Tensor& self, const std::optional<Scalar>& p,
    List<int64_t> dim, bool keepdim = false) {
  Tensor result{};
  check(atg_norm_dim_out(result.put(), self.get(), detail::scalar(p), dim.data(), dim.size(),
      keepdim, out.get()));
  return result;
}

/** aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent) */
inline std::tuple<Tensor, Tensor> frexp(const Tensor& self) {
  Tensor result_mantissa{};
  Tensor result_exponent{};
  check(atg_frexp(result_mantissa.put(), result_exponent.put(), self.get()));
  return detail::move_into_tuple(result_mantissa, result_exponent);
}

/** aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!)
 *     mantissa, Tensor(b!) exponent) */
inline std::tuple<Tensor, Tensor> frexp_tensor_out(const Tensor& mantissa, const Tensor& exponent,
    const Tensor& self) {
  Tensor result_mantissa{};
  Tensor result_exponent{};
  check(atg_frexp_tensor_out(result_mantissa.put(), result_exponent.put(), self.get(),
      mantissa.get(), exponent.get()));
  return detail::move_into_tuple(result_mantissa, result_exponent);
}

/** aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor */
inline Tensor frobenius_norm(const Tensor& self, List<int64_t> dim, bool keepdim = false) {
  Tensor result{};
  check(atg_frobenius_norm(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor frobenius_norm_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_frobenius_norm_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      out.get()));
  return result;
}

/** aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor */
inline Tensor nuclear_norm(const Tensor& self, bool keepdim = false) {
  Tensor result{};
  check(atg_nuclear_norm(result.put(), self.get(), keepdim));
  return result;
}

/** aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor nuclear_norm_out(const Tensor& out, const Tensor& self, bool keepdim = false) {
  Tensor result{};
  check(atg_nuclear_norm_out(result.put(), self.get(), keepdim, out.get()));
  return result;
}

/** aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor */
inline Tensor nuclear_norm_dim(const Tensor& self, List<int64_t> dim, bool keepdim = false) {
  Tensor result{};
  check(atg_nuclear_norm_dim(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor nuclear_norm_dim_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_nuclear_norm_dim_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      out.get()));
  return result;
}

/** aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor */
inline Tensor clone(const Tensor& self, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_clone(result.put(), self.get(), detail::constant(memory_format)));
  return result;
}

/** aten::positive(Tensor(a) self) -> Tensor(a) */
inline Tensor positive(const Tensor& self) {
  Tensor result{};
  check(atg_positive(result.put(), self.get()));
  return result;
}

/** aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) ->
 *     Tensor(a!) */
inline Tensor resize_as_(const Tensor& self, const Tensor& the_template,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_resize_as_(result.put(), self.get(), the_template.get(),
      detail::constant(memory_format)));
  return result;
}

/** aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!) */
inline Tensor resize_as_sparse_(const Tensor& self, const Tensor& the_template) {
  Tensor result{};
  check(atg_resize_as_sparse_(result.put(), self.get(), the_template.get()));
  return result;
}

/** aten::zero_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor zero_(const Tensor& self) {
  Tensor result{};
  check(atg_zero_(result.put(), self.get()));
  return result;
}

/** aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sub_out(const Tensor& out, const Tensor& self, const Tensor& other,
    const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sub_out(result.put(), self.get(), other.get(), alpha.get(), out.get()));
  return result;
}

/** aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
inline Tensor sub(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sub(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!) */
inline Tensor sub_(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sub_(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
inline Tensor sub_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sub_scalar(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!) */
inline Tensor sub_scalar_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sub_scalar_(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor subtract_out(const Tensor& out, const Tensor& self, const Tensor& other,
    const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_subtract_out(result.put(), self.get(), other.get(), alpha.get(), out.get()));
  return result;
}

/** aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
inline Tensor subtract(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_subtract(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!) */
inline Tensor subtract_(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_subtract_(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
inline Tensor subtract_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_subtract_scalar(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!) */
inline Tensor subtract_scalar_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_subtract_scalar_(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor */
inline Tensor rsub(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_rsub(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor heaviside_out(const Tensor& out, const Tensor& self, const Tensor& values) {
  Tensor result{};
  check(atg_heaviside_out(result.put(), self.get(), values.get(), out.get()));
  return result;
}

/** aten::heaviside(Tensor self, Tensor values) -> Tensor */
inline Tensor heaviside(const Tensor& self, const Tensor& values) {
  Tensor result{};
  check(atg_heaviside(result.put(), self.get(), values.get()));
  return result;
}

/** aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!) */
inline Tensor heaviside_(const Tensor& self, const Tensor& values) {
  Tensor result{};
  check(atg_heaviside_(result.put(), self.get(), values.get()));
  return result;
}

/** aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor */
inline Tensor rsub_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_rsub_scalar(result.put(), self.get(), other.get(), alpha.get()));
  return result;
}

/** aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
 *     alpha=1, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sparse_sampled_addmm_out(const Tensor& out, const Tensor& self, const Tensor& mat1,
    const Tensor& mat2, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sparse_sampled_addmm_out(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(),
      alpha.get(), out.get()));
  return result;
}

/** aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
 *     alpha=1) -> Tensor */
inline Tensor sparse_sampled_addmm(const Tensor& self, const Tensor& mat1, const Tensor& mat2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_sparse_sampled_addmm(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(),
      alpha.get()));
  return result;
}

/** aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor addmm_out(const Tensor& out, const Tensor& self, const Tensor& mat1,
    const Tensor& mat2, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmm_out(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get(),
      out.get()));
  return result;
}

/** aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 *     */
inline Tensor addmm(const Tensor& self, const Tensor& mat1, const Tensor& mat2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmm(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1,
 *     Scalar alpha=1) -> Tensor */
inline Tensor addmm_dtype(const Tensor& self, const Tensor& mat1, const Tensor& mat2,
    Dtype out_dtype, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmm_dtype(result.put(), self.get(), mat1.get(), mat2.get(), atg_dtype(out_dtype),
      beta.get(), alpha.get()));
  return result;
}

/** aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar
 *     beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!) */
inline Tensor addmm_dtype_out(const Tensor& out, const Tensor& self, const Tensor& mat1,
    const Tensor& mat2, Dtype out_dtype, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmm_dtype_out(result.put(), self.get(), mat1.get(), mat2.get(), atg_dtype(out_dtype),
      beta.get(), alpha.get(), out.get()));
  return result;
}

/** aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor(a!) */
inline Tensor addmm_(const Tensor& self, const Tensor& mat1, const Tensor& mat2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addmm_(result.put(), self.get(), mat1.get(), mat2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor
 *     plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
 *     Device? device=None, bool? pin_memory=False) -> Tensor */
inline Tensor sparse_compressed_tensor(const Tensor& compressed_indices,
    const Tensor& plain_indices, const Tensor& values, List<int64_t> size,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_compressed_tensor(result.put(), compressed_indices.get(), plain_indices.get(),
      values.get(), size.data(), size.size(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
inline Tensor sparse_csr_tensor(const Tensor& crow_indices, const Tensor& col_indices,
    const Tensor& values, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_csr_tensor(result.put(), crow_indices.get(), col_indices.get(), values.get(),
      size.data(), size.size(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
inline Tensor sparse_csc_tensor(const Tensor& ccol_indices, const Tensor& row_indices,
    const Tensor& values, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_csc_tensor(result.put(), ccol_indices.get(), row_indices.get(), values.get(),
      size.data(), size.size(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
inline Tensor sparse_bsr_tensor(const Tensor& crow_indices, const Tensor& col_indices,
    const Tensor& values, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_bsr_tensor(result.put(), crow_indices.get(), col_indices.get(), values.get(),
      size.data(), size.size(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
 *     values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
 *     bool? pin_memory=False) -> Tensor */
inline Tensor sparse_bsc_tensor(const Tensor& ccol_indices, const Tensor& row_indices,
    const Tensor& values, List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_bsc_tensor(result.put(), ccol_indices.get(), row_indices.get(), values.get(),
      size.data(), size.size(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices,
 *     Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
 *     pin_memory=False) -> Tensor */
inline Tensor sparse_compressed_tensor_comp_plain_value(const Tensor& compressed_indices,
    const Tensor& plain_indices, const Tensor& values, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_compressed_tensor_comp_plain_value(result.put(), compressed_indices.get(),
      plain_indices.get(), values.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
inline Tensor sparse_csr_tensor_crow_col_value(const Tensor& crow_indices,
    const Tensor& col_indices, const Tensor& values, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_csr_tensor_crow_col_value(result.put(), crow_indices.get(), col_indices.get(),
      values.get(), detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
inline Tensor sparse_csc_tensor_ccol_row_value(const Tensor& ccol_indices,
    const Tensor& row_indices, const Tensor& values, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_csc_tensor_ccol_row_value(result.put(), ccol_indices.get(), row_indices.get(),
      values.get(), detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
inline Tensor sparse_bsr_tensor_crow_col_value(const Tensor& crow_indices,
    const Tensor& col_indices, const Tensor& values, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_bsr_tensor_crow_col_value(result.put(), crow_indices.get(), col_indices.get(),
      values.get(), detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values,
 *     *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False)
 *     -> Tensor */
inline Tensor sparse_bsc_tensor_ccol_row_value(const Tensor& ccol_indices,
    const Tensor& row_indices, const Tensor& values, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_bsc_tensor_ccol_row_value(result.put(), ccol_indices.get(), row_indices.get(),
      values.get(), detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=False) -> Tensor */
inline Tensor sparse_coo_tensor_empty(List<int64_t> size, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = false) {
  Tensor result{};
  check(atg_sparse_coo_tensor_empty(result.put(), size.data(), size.size(), detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None,
 *     Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) ->
 *     Tensor */
inline Tensor sparse_coo_tensor_indices(const Tensor& indices, const Tensor& values,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<bool> is_coalesced = {}) {
  Tensor result{};
  check(atg_sparse_coo_tensor_indices(result.put(), indices.get(), values.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory), detail::pointer(is_coalesced)));
  return result;
}

/** aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType?
 *     dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool?
 *     is_coalesced=None) -> Tensor */
inline Tensor sparse_coo_tensor(const Tensor& indices, const Tensor& values, List<int64_t> size,
    std::optional<Dtype> dtype = {}, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {},
    std::optional<bool> is_coalesced = {}) {
  Tensor result{};
  check(atg_sparse_coo_tensor(result.put(), indices.get(), values.get(), size.data(), size.size(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory), detail::pointer(is_coalesced)));
  return result;
}

/** aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
 *     */
inline Tensor sparse_resize_(const Tensor& self, List<int64_t> size, int64_t sparse_dim,
    int64_t dense_dim) {
  Tensor result{};
  check(atg_sparse_resize_(result.put(), self.get(), size.data(), size.size(), sparse_dim,
      dense_dim));
  return result;
}

/** aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) ->
 *     Tensor(a!) */
inline Tensor sparse_resize_and_clear_(const Tensor& self, List<int64_t> size, int64_t sparse_dim,
    int64_t dense_dim) {
  Tensor result{};
  check(atg_sparse_resize_and_clear_(result.put(), self.get(), size.data(), size.size(), sparse_dim,
      dense_dim));
  return result;
}

/** aten::sparse_mask(Tensor self, Tensor mask) -> Tensor */
inline Tensor sparse_mask(const Tensor& self, const Tensor& mask) {
  Tensor result{};
  check(atg_sparse_mask(result.put(), self.get(), mask.get()));
  return result;
}

/** aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor */
inline Tensor to_dense(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<bool> masked_grad = {}) {
  Tensor result{};
  check(atg_to_dense(result.put(), self.get(), detail::constant(dtype),
      detail::pointer(masked_grad)));
  return result;
}

/** aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor */
inline Tensor to_dense_backward(const Tensor& grad, const Tensor& input,
    std::optional<bool> masked_grad = {}) {
  Tensor result{};
  check(atg_to_dense_backward(result.put(), grad.get(), input.get(), detail::pointer(masked_grad)));
  return result;
}

/** aten::sparse_dim(Tensor self) -> int */
inline int64_t sparse_dim(const Tensor& self) {
  int64_t result{};
  check(atg_sparse_dim(&result, self.get()));
  return result;
}

/** aten::dense_dim(Tensor self) -> int */
inline int64_t dense_dim(const Tensor& self) {
  int64_t result{};
  check(atg_dense_dim(&result, self.get()));
  return result;
}

/** aten::coalesce(Tensor(a) self) -> Tensor(a) */
inline Tensor coalesce(const Tensor& self) {
  Tensor result{};
  check(atg_coalesce(result.put(), self.get()));
  return result;
}

/** aten::is_coalesced(Tensor self) -> bool */
inline bool is_coalesced(const Tensor& self) {
  bool result{};
  check(atg_is_coalesced(&result, self.get()));
  return result;
}

/** aten::indices(Tensor(a) self) -> Tensor(a) */
inline Tensor indices(const Tensor& self) {
  Tensor result{};
  check(atg_indices(result.put(), self.get()));
  return result;
}

/** aten::values(Tensor(a) self) -> Tensor(a) */
inline Tensor values(const Tensor& self) {
  Tensor result{};
  check(atg_values(result.put(), self.get()));
  return result;
}

/** aten::crow_indices(Tensor(a) self) -> Tensor(a) */
inline Tensor crow_indices(const Tensor& self) {
  Tensor result{};
  check(atg_crow_indices(result.put(), self.get()));
  return result;
}

/** aten::col_indices(Tensor(a) self) -> Tensor(a) */
inline Tensor col_indices(const Tensor& self) {
  Tensor result{};
  check(atg_col_indices(result.put(), self.get()));
  return result;
}

/** aten::ccol_indices(Tensor(a) self) -> Tensor(a) */
inline Tensor ccol_indices(const Tensor& self) {
  Tensor result{};
  check(atg_ccol_indices(result.put(), self.get()));
  return result;
}

/** aten::row_indices(Tensor(a) self) -> Tensor(a) */
inline Tensor row_indices(const Tensor& self) {
  Tensor result{};
  check(atg_row_indices(result.put(), self.get()));
  return result;
}

/** aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor hspmm_out(const Tensor& out, const Tensor& mat1, const Tensor& mat2) {
  Tensor result{};
  check(atg_hspmm_out(result.put(), mat1.get(), mat2.get(), out.get()));
  return result;
}

/** aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor */
inline Tensor hspmm(const Tensor& mat1, const Tensor& mat2) {
  Tensor result{};
  check(atg_hspmm(result.put(), mat1.get(), mat2.get()));
  return result;
}

/** aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
 *     */
inline Tensor copy_sparse_to_sparse_(const Tensor& self, const Tensor& src,
    bool non_blocking = false) {
  Tensor result{};
  check(atg_copy_sparse_to_sparse_(result.put(), self.get(), src.get(), non_blocking));
  return result;
}

/** aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[] */
inline std::vector<Tensor> unbind(const Tensor& self, int64_t dim = 0) {
  TensorList result{};
  check(atg_unbind(result.put(), self.get(), dim));
  return result.tensors();
}

/** aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor */
inline Tensor to_sparse_sparse_dim(const Tensor& self, int64_t sparse_dim) {
  Tensor result{};
  check(atg_to_sparse_sparse_dim(result.put(), self.get(), sparse_dim));
  return result;
}

/** aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int?
 *     dense_dim=None) -> Tensor */
inline Tensor to_sparse(const Tensor& self, std::optional<Layout> layout = {},
    List<int64_t> blocksize = {}, std::optional<int64_t> dense_dim = {}) {
  Tensor result{};
  check(atg_to_sparse(result.put(), self.get(), detail::constant(layout), blocksize.data(),
      blocksize.size(), detail::pointer(dense_dim)));
  return result;
}

/** aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor */
inline Tensor to_sparse_csr(const Tensor& self, std::optional<int64_t> dense_dim = {}) {
  Tensor result{};
  check(atg_to_sparse_csr(result.put(), self.get(), detail::pointer(dense_dim)));
  return result;
}

/** aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor */
inline Tensor to_sparse_csc(const Tensor& self, std::optional<int64_t> dense_dim = {}) {
  Tensor result{};
  check(atg_to_sparse_csc(result.put(), self.get(), detail::pointer(dense_dim)));
  return result;
}

/** aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor */
inline Tensor to_sparse_bsr(const Tensor& self, List<int64_t> blocksize,
    std::optional<int64_t> dense_dim = {}) {
  Tensor result{};
  check(atg_to_sparse_bsr(result.put(), self.get(), blocksize.data(), blocksize.size(),
      detail::pointer(dense_dim)));
  return result;
}

/** aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor */
inline Tensor to_sparse_bsc(const Tensor& self, List<int64_t> blocksize,
    std::optional<int64_t> dense_dim = {}) {
  Tensor result{};
  check(atg_to_sparse_bsc(result.put(), self.get(), blocksize.data(), blocksize.size(),
      detail::pointer(dense_dim)));
  return result;
}

/** aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor */
inline Tensor quantize_per_tensor_dynamic(const Tensor& self, Dtype dtype, bool reduce_range) {
  Tensor result{};
  check(atg_quantize_per_tensor_dynamic(result.put(), self.get(), atg_dtype(dtype), reduce_range));
  return result;
}

/** aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
 *     */
inline Tensor quantize_per_tensor(const Tensor& self, double scale, int64_t zero_point,
    Dtype dtype) {
  Tensor result{};
  check(atg_quantize_per_tensor(result.put(), self.get(), scale, zero_point, atg_dtype(dtype)));
  return result;
}

/** aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point,
 *     ScalarType dtype) -> Tensor */
inline Tensor quantize_per_tensor_tensor_qparams(const Tensor& self, const Tensor& scale,
    const Tensor& zero_point, Dtype dtype) {
  Tensor result{};
  check(atg_quantize_per_tensor_tensor_qparams(result.put(), self.get(), scale.get(),
      zero_point.get(), atg_dtype(dtype)));
  return result;
}

/** aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points,
 *     ScalarType dtype) -> Tensor[] */
inline std::vector<Tensor> quantize_per_tensor_tensors(List<Tensor> tensors, const Tensor& scales,
    const Tensor& zero_points, Dtype dtype) {
  TensorList result{};
  check(atg_quantize_per_tensor_tensors(result.put(), detail::handles(tensors), tensors.size(),
      scales.get(), zero_points.get(), atg_dtype(dtype)));
  return result.tensors();
}

/** aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType
 *     dtype) -> Tensor */
inline Tensor quantize_per_channel(const Tensor& self, const Tensor& scales,
    const Tensor& zero_points, int64_t axis, Dtype dtype) {
  Tensor result{};
  check(atg_quantize_per_channel(result.put(), self.get(), scales.get(), zero_points.get(), axis,
      atg_dtype(dtype)));
  return result;
}

/** aten::dequantize.self(Tensor self) -> Tensor */
inline Tensor dequantize(const Tensor& self) {
  Tensor result{};
  check(atg_dequantize(result.put(), self.get()));
  return result;
}

/** aten::dequantize.tensors(Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> dequantize_tensors(List<Tensor> tensors) {
  TensorList result{};
  check(atg_dequantize_tensors(result.put(), detail::handles(tensors), tensors.size()));
  return result.tensors();
}

/** aten::q_scale(Tensor self) -> float */
inline double q_scale(const Tensor& self) {
  double result{};
  check(atg_q_scale(&result, self.get()));
  return result;
}

/** aten::q_zero_point(Tensor self) -> int */
inline int64_t q_zero_point(const Tensor& self) {
  int64_t result{};
  check(atg_q_zero_point(&result, self.get()));
  return result;
}

/** aten::q_per_channel_scales(Tensor self) -> Tensor */
inline Tensor q_per_channel_scales(const Tensor& self) {
  Tensor result{};
  check(atg_q_per_channel_scales(result.put(), self.get()));
  return result;
}

/** aten::q_per_channel_zero_points(Tensor self) -> Tensor */
inline Tensor q_per_channel_zero_points(const Tensor& self) {
  Tensor result{};
  check(atg_q_per_channel_zero_points(result.put(), self.get()));
  return result;
}

/** aten::q_per_channel_axis(Tensor self) -> int */
inline int64_t q_per_channel_axis(const Tensor& self) {
  int64_t result{};
  check(atg_q_per_channel_axis(&result, self.get()));
  return result;
}

/** aten::int_repr(Tensor self) -> Tensor */
inline Tensor int_repr(const Tensor& self) {
  Tensor result{};
  check(atg_int_repr(result.put(), self.get()));
  return result;
}

/** aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min,
 *     int quant_max) -> Tensor */
inline Tensor fake_quantize_per_tensor_affine(const Tensor& self, double scale, int64_t zero_point,
    int64_t quant_min, int64_t quant_max) {
  Tensor result{};
  check(atg_fake_quantize_per_tensor_affine(result.put(), self.get(), scale, zero_point, quant_min,
      quant_max));
  return result;
}

/** aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor
 *     zero_point, int quant_min, int quant_max) -> Tensor */
inline Tensor fake_quantize_per_tensor_affine_tensor_qparams(const Tensor& self,
    const Tensor& scale, const Tensor& zero_point, int64_t quant_min, int64_t quant_max) {
  Tensor result{};
  check(atg_fake_quantize_per_tensor_affine_tensor_qparams(result.put(), self.get(), scale.get(),
      zero_point.get(), quant_min, quant_max));
  return result;
}

/** aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int
 *     quant_min, int quant_max) -> (Tensor output, Tensor mask) */
inline std::tuple<Tensor, Tensor> fake_quantize_per_tensor_affine_cachemask(const Tensor& self,
    double scale, int64_t zero_point, int64_t quant_min, int64_t quant_max) {
  Tensor result_output{};
  Tensor result_mask{};
  check(atg_fake_quantize_per_tensor_affine_cachemask(result_output.put(), result_mask.put(),
      self.get(), scale, zero_point, quant_min, quant_max));
  return detail::move_into_tuple(result_output, result_mask);
}

/** aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor */
inline Tensor fake_quantize_per_tensor_affine_cachemask_backward(const Tensor& grad,
    const Tensor& mask) {
  Tensor result{};
  check(atg_fake_quantize_per_tensor_affine_cachemask_backward(result.put(), grad.get(),
      mask.get()));
  return result;
}

/** aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis,
 *     int quant_min, int quant_max) -> Tensor */
inline Tensor fake_quantize_per_channel_affine(const Tensor& self, const Tensor& scale,
    const Tensor& zero_point, int64_t axis, int64_t quant_min, int64_t quant_max) {
  Tensor result{};
  check(atg_fake_quantize_per_channel_affine(result.put(), self.get(), scale.get(),
      zero_point.get(), axis, quant_min, quant_max));
  return result;
}

/** aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point,
 *     int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask) */
inline std::tuple<Tensor, Tensor> fake_quantize_per_channel_affine_cachemask(const Tensor& self,
    const Tensor& scale, const Tensor& zero_point, int64_t axis, int64_t quant_min,
    int64_t quant_max) {
  Tensor result_output{};
  Tensor result_mask{};
  check(atg_fake_quantize_per_channel_affine_cachemask(result_output.put(), result_mask.put(),
      self.get(), scale.get(), zero_point.get(), axis, quant_min, quant_max));
  return detail::move_into_tuple(result_output, result_mask);
}

/** aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor */
inline Tensor fake_quantize_per_channel_affine_cachemask_backward(const Tensor& grad,
    const Tensor& mask) {
  Tensor result{};
  check(atg_fake_quantize_per_channel_affine_cachemask_backward(result.put(), grad.get(),
      mask.get()));
  return result;
}

/** aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on,
 *     Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point,
 *     float averaging_const, int quant_min, int quant_max, int ch_axis, bool
 *     per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor */
inline Tensor fused_moving_avg_obs_fake_quant(const Tensor& self, const Tensor& observer_on,
    const Tensor& fake_quant_on, const Tensor& running_min, const Tensor& running_max,
    const Tensor& scale, const Tensor& zero_point, double averaging_const, int64_t quant_min,
    int64_t quant_max, int64_t ch_axis, bool per_row_fake_quant = false,
    bool symmetric_quant = false) {
  Tensor result{};
  check(atg_fused_moving_avg_obs_fake_quant(result.put(), self.get(), observer_on.get(),
      fake_quant_on.get(), running_min.get(), running_max.get(), scale.get(), zero_point.get(),
      averaging_const, quant_min, quant_max, ch_axis, per_row_fake_quant, symmetric_quant));
  return result;
}

/** aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width)
 *     -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> choose_qparams_optimized(const Tensor& input, int64_t numel,
    int64_t n_bins, double ratio, int64_t bit_width) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_choose_qparams_optimized(result_0.put(), result_1.put(), input.get(), numel, n_bins,
      ratio, bit_width));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat?
 *     memory_format=None) -> Tensor(a) */
inline Tensor to(const Tensor& self, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}, bool non_blocking = false, bool copy = false,
    std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_to(result.put(), self.get(), detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory), non_blocking, copy,
      detail::constant(memory_format)));
  return result;
}

/** aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool
 *     copy=False, MemoryFormat? memory_format=None) -> Tensor(a) */
inline Tensor to_device(const Tensor& self, Device device, Dtype dtype, bool non_blocking = false,
    bool copy = false, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_to_device(result.put(), self.get(), atg_device(device), atg_dtype(dtype), non_blocking,
      copy, detail::constant(memory_format)));
  return result;
}

/** aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False,
 *     MemoryFormat? memory_format=None) -> Tensor(a) */
inline Tensor to_dtype(const Tensor& self, Dtype dtype, bool non_blocking = false,
    bool copy = false, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_to_dtype(result.put(), self.get(), atg_dtype(dtype), non_blocking, copy,
      detail::constant(memory_format)));
  return result;
}

/** aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False,
 *     MemoryFormat? memory_format=None) -> Tensor(a) */
inline Tensor to_other(const Tensor& self, const Tensor& other, bool non_blocking = false,
    bool copy = false, std::optional<MemoryFormat> memory_format = {}) {
  Tensor result{};
  check(atg_to_other(result.put(), self.get(), other.get(), non_blocking, copy,
      detail::constant(memory_format)));
  return result;
}

/** aten::meshgrid(Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> meshgrid(List<Tensor> tensors) {
  TensorList result{};
  check(atg_meshgrid(result.put(), detail::handles(tensors), tensors.size()));
  return result.tensors();
}

/** aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[] */
inline std::vector<Tensor> meshgrid_indexing(List<Tensor> tensors, Text indexing) {
  TensorList result{};
  check(atg_meshgrid_indexing(result.put(), detail::handles(tensors), tensors.size(),
      indexing.get()));
  return result.tensors();
}

/** aten::cartesian_prod(Tensor[] tensors) -> Tensor */
inline Tensor cartesian_prod(List<Tensor> tensors) {
  Tensor result{};
  check(atg_cartesian_prod(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor */
inline Tensor combinations(const Tensor& self, int64_t r = 2, bool with_replacement = false) {
  Tensor result{};
  check(atg_combinations(result.put(), self.get(), r, with_replacement));
  return result;
}

/** aten::item(Tensor self) -> Scalar */
inline Scalar item(const Tensor& self) {
  Scalar result{};
  check(atg_item(result.put(), self.get()));
  return result;
}

/** aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType */
inline Dtype result_type(const Tensor& tensor, const Tensor& other) {
  atg_dtype result{};
  check(atg_result_type(&result, tensor.get(), other.get()));
  return Dtype(result);
}

/** aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType */
inline Dtype result_type_scalar(const Tensor& tensor, const Scalar& other) {
  atg_dtype result{};
  check(atg_result_type_scalar(&result, tensor.get(), other.get()));
  return Dtype(result);
}

/** aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType */
inline Dtype result_type_scalar_tensor(const Scalar& scalar, const Tensor& tensor) {
  atg_dtype result{};
  check(atg_result_type_scalar_tensor(&result, scalar.get(), tensor.get()));
  return Dtype(result);
}

/** aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType */
inline Dtype result_type_scalar_scalar(const Scalar& scalar1, const Scalar& scalar2) {
  atg_dtype result{};
  check(atg_result_type_scalar_scalar(&result, scalar1.get(), scalar2.get()));
  return Dtype(result);
}

/** aten::can_cast(ScalarType from_, ScalarType to) -> bool */
inline bool can_cast(Dtype from_, Dtype to) {
  bool result{};
  check(atg_can_cast(&result, atg_dtype(from_), atg_dtype(to)));
  return result;
}

/** aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType */
inline Dtype promote_types(Dtype type1, Dtype type2) {
  atg_dtype result{};
  check(atg_promote_types(&result, atg_dtype(type1), atg_dtype(type2)));
  return Dtype(result);
}

/** aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers,
 *     float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
 *     */
inline std::tuple<Tensor, Tensor, Tensor> lstm(const Tensor& input, List<Tensor> hx,
    List<Tensor> params, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_lstm(result_0.put(), result_1.put(), result_2.put(), input.get(), detail::handles(hx),
      hx.size(), detail::handles(params), params.size(), has_biases, num_layers, dropout, train,
      bidirectional, batch_first));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases,
 *     int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor) */
inline std::tuple<Tensor, Tensor, Tensor> lstm_data(const Tensor& data, const Tensor& batch_sizes,
    List<Tensor> hx, List<Tensor> params, bool has_biases, int64_t num_layers, double dropout,
    bool train, bool bidirectional) {
  Tensor result_0{};
  Tensor result_1{};
  Tensor result_2{};
  check(atg_lstm_data(result_0.put(), result_1.put(), result_2.put(), data.get(), batch_sizes.get(),
      detail::handles(hx), hx.size(), detail::handles(params), params.size(), has_biases,
      num_layers, dropout, train, bidirectional));
  return detail::move_into_tuple(result_0, result_1, result_2);
}

/** aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float
 *     dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> gru(const Tensor& input, const Tensor& hx, List<Tensor> params,
    bool has_biases, int64_t num_layers, double dropout, bool train, bool bidirectional,
    bool batch_first) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_gru(result_0.put(), result_1.put(), input.get(), hx.get(), detail::handles(params),
      params.size(), has_biases, num_layers, dropout, train, bidirectional, batch_first));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int
 *     num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> gru_data(const Tensor& data, const Tensor& batch_sizes,
    const Tensor& hx, List<Tensor> params, bool has_biases, int64_t num_layers, double dropout,
    bool train, bool bidirectional) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_gru_data(result_0.put(), result_1.put(), data.get(), batch_sizes.get(), hx.get(),
      detail::handles(params), params.size(), has_biases, num_layers, dropout, train,
      bidirectional));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers,
 *     float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> rnn_tanh(const Tensor& input, const Tensor& hx,
    List<Tensor> params, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_rnn_tanh(result_0.put(), result_1.put(), input.get(), hx.get(), detail::handles(params),
      params.size(), has_biases, num_layers, dropout, train, bidirectional, batch_first));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
 *     has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> rnn_tanh_data(const Tensor& data, const Tensor& batch_sizes,
    const Tensor& hx, List<Tensor> params, bool has_biases, int64_t num_layers, double dropout,
    bool train, bool bidirectional) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_rnn_tanh_data(result_0.put(), result_1.put(), data.get(), batch_sizes.get(), hx.get(),
      detail::handles(params), params.size(), has_biases, num_layers, dropout, train,
      bidirectional));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers,
 *     float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> rnn_relu(const Tensor& input, const Tensor& hx,
    List<Tensor> params, bool has_biases, int64_t num_layers, double dropout, bool train,
    bool bidirectional, bool batch_first) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_rnn_relu(result_0.put(), result_1.put(), input.get(), hx.get(), detail::handles(params),
      params.size(), has_biases, num_layers, dropout, train, bidirectional, batch_first));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
 *     has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
 *     Tensor) */
inline std::tuple<Tensor, Tensor> rnn_relu_data(const Tensor& data, const Tensor& batch_sizes,
    const Tensor& hx, List<Tensor> params, bool has_biases, int64_t num_layers, double dropout,
    bool train, bool bidirectional) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_rnn_relu_data(result_0.put(), result_1.put(), data.get(), batch_sizes.get(), hx.get(),
      detail::handles(params), params.size(), has_biases, num_layers, dropout, train,
      bidirectional));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 *     b_hh=None) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> lstm_cell(const Tensor& input, List<Tensor> hx,
    const Tensor& w_ih, const Tensor& w_hh, Optional<Tensor> b_ih = {},
    Optional<Tensor> b_hh = {}) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_lstm_cell(result_0.put(), result_1.put(), input.get(), detail::handles(hx), hx.size(),
      w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor?
 *     b_hh=None) -> Tensor */
inline Tensor gru_cell(const Tensor& input, const Tensor& hx, const Tensor& w_ih,
    const Tensor& w_hh, Optional<Tensor> b_ih = {}, Optional<Tensor> b_hh = {}) {
  Tensor result{};
  check(atg_gru_cell(result.put(), input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(),
      b_hh.get()));
  return result;
}

/** aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
 *     Tensor? b_hh=None) -> Tensor */
inline Tensor rnn_tanh_cell(const Tensor& input, const Tensor& hx, const Tensor& w_ih,
    const Tensor& w_hh, Optional<Tensor> b_ih = {}, Optional<Tensor> b_hh = {}) {
  Tensor result{};
  check(atg_rnn_tanh_cell(result.put(), input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(),
      b_hh.get()));
  return result;
}

/** aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
 *     Tensor? b_hh=None) -> Tensor */
inline Tensor rnn_relu_cell(const Tensor& input, const Tensor& hx, const Tensor& w_ih,
    const Tensor& w_hh, Optional<Tensor> b_ih = {}, Optional<Tensor> b_hh = {}) {
  Tensor result{};
  check(atg_rnn_relu_cell(result.put(), input.get(), hx.get(), w_ih.get(), w_hh.get(), b_ih.get(),
      b_hh.get()));
  return result;
}

/** aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
 *     Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
 *     col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh)
 *     -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> quantized_lstm_cell(const Tensor& input, List<Tensor> hx,
    const Tensor& w_ih, const Tensor& w_hh, const Tensor& b_ih, const Tensor& b_hh,
    const Tensor& packed_ih, const Tensor& packed_hh, const Tensor& col_offsets_ih,
    const Tensor& col_offsets_hh, const Scalar& scale_ih, const Scalar& scale_hh,
    const Scalar& zero_point_ih, const Scalar& zero_point_hh) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_quantized_lstm_cell(result_0.put(), result_1.put(), input.get(), detail::handles(hx),
      hx.size(), w_ih.get(), w_hh.get(), b_ih.get(), b_hh.get(), packed_ih.get(), packed_hh.get(),
      col_offsets_ih.get(), col_offsets_hh.get(), scale_ih.get(), scale_hh.get(),
      zero_point_ih.get(), zero_point_hh.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor
 *     b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh,
 *     Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor */
inline Tensor quantized_gru_cell(const Tensor& input, const Tensor& hx, const Tensor& w_ih,
    const Tensor& w_hh, const Tensor& b_ih, const Tensor& b_hh, const Tensor& packed_ih,
    const Tensor& packed_hh, const Tensor& col_offsets_ih, const Tensor& col_offsets_hh,
    const Scalar& scale_ih, const Scalar& scale_hh, const Scalar& zero_point_ih,
    const Scalar& zero_point_hh) {
  Tensor result{};
  check(atg_quantized_gru_cell(result.put(), input.get(), hx.get(), w_ih.get(), w_hh.get(),
      b_ih.get(), b_hh.get(), packed_ih.get(), packed_hh.get(), col_offsets_ih.get(),
      col_offsets_hh.get(), scale_ih.get(), scale_hh.get(), zero_point_ih.get(),
      zero_point_hh.get()));
  return result;
}

/** aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
 *     Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
 *     col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh)
 *     -> Tensor */
inline Tensor quantized_rnn_relu_cell(const Tensor& input, const Tensor& hx, const Tensor& w_ih,
    const Tensor& w_hh, const Tensor& b_ih, const Tensor& b_hh, const Tensor& packed_ih,
    const Tensor& packed_hh, const Tensor& col_offsets_ih, const Tensor& col_offsets_hh,
    const Scalar& scale_ih, const Scalar& scale_hh, const Scalar& zero_point_ih,
    const Scalar& zero_point_hh) {
  Tensor result{};
  check(atg_quantized_rnn_relu_cell(result.put(), input.get(), hx.get(), w_ih.get(), w_hh.get(),
      b_ih.get(), b_hh.get(), packed_ih.get(), packed_hh.get(), col_offsets_ih.get(),
      col_offsets_hh.get(), scale_ih.get(), scale_hh.get(), zero_point_ih.get(),
      zero_point_hh.get()));
  return result;
}

/** aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
 *     Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
 *     col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh)
 *     -> Tensor */
inline Tensor quantized_rnn_tanh_cell(const Tensor& input, const Tensor& hx, const Tensor& w_ih,
    const Tensor& w_hh, const Tensor& b_ih, const Tensor& b_hh, const Tensor& packed_ih,
    const Tensor& packed_hh, const Tensor& col_offsets_ih, const Tensor& col_offsets_hh,
    const Scalar& scale_ih, const Scalar& scale_hh, const Scalar& zero_point_ih,
    const Scalar& zero_point_hh) {
  Tensor result{};
  check(atg_quantized_rnn_tanh_cell(result.put(), input.get(), hx.get(), w_ih.get(), w_hh.get(),
      b_ih.get(), b_hh.get(), packed_ih.get(), packed_hh.get(), col_offsets_ih.get(),
      col_offsets_hh.get(), scale_ih.get(), scale_hh.get(), zero_point_ih.get(),
      zero_point_hh.get()));
  return result;
}

/** aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset,
 *     SymInt[] size, SymInt[] stride=[]) -> Tensor(a!) */
inline Tensor set_source_tensor_storage_offset_(const Tensor& self, const Tensor& source,
    int64_t storage_offset, List<int64_t> size, List<int64_t> stride = {}) {
  Tensor result{};
  check(atg_set_source_tensor_storage_offset_(result.put(), self.get(), source.get(),
      storage_offset, size.data(), size.size(), stride.data(), stride.size()));
  return result;
}

/** aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!) */
inline Tensor set_source_tensor_(const Tensor& self, const Tensor& source) {
  Tensor result{};
  check(atg_set_source_tensor_(result.put(), self.get(), source.get()));
  return result;
}

/** aten::set_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor set_(const Tensor& self) {
  Tensor result{};
  check(atg_set_(result.put(), self.get()));
  return result;
}

/** aten::lift(Tensor self) -> Tensor */
inline Tensor lift(const Tensor& self) {
  Tensor result{};
  check(atg_lift(result.put(), self.get()));
  return result;
}

/** aten::lift_fresh(Tensor(a) self) -> Tensor(a) */
inline Tensor lift_fresh(const Tensor& self) {
  Tensor result{};
  check(atg_lift_fresh(result.put(), self.get()));
  return result;
}

/** aten::lift_fresh_copy(Tensor self) -> Tensor */
inline Tensor lift_fresh_copy(const Tensor& self) {
  Tensor result{};
  check(atg_lift_fresh_copy(result.put(), self.get()));
  return result;
}

/** aten::is_set_to(Tensor self, Tensor tensor) -> bool */
inline bool is_set_to(const Tensor& self, const Tensor& tensor) {
  bool result{};
  check(atg_is_set_to(&result, self.get(), tensor.get()));
  return result;
}

/** aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!) */
inline Tensor masked_fill_scalar_(const Tensor& self, const Tensor& mask, const Scalar& value) {
  Tensor result{};
  check(atg_masked_fill_scalar_(result.put(), self.get(), mask.get(), value.get()));
  return result;
}

/** aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor */
inline Tensor masked_fill_scalar(const Tensor& self, const Tensor& mask, const Scalar& value) {
  Tensor result{};
  check(atg_masked_fill_scalar(result.put(), self.get(), mask.get(), value.get()));
  return result;
}

/** aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!) */
inline Tensor masked_fill_(const Tensor& self, const Tensor& mask, const Tensor& value) {
  Tensor result{};
  check(atg_masked_fill_(result.put(), self.get(), mask.get(), value.get()));
  return result;
}

/** aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor */
inline Tensor masked_fill(const Tensor& self, const Tensor& mask, const Tensor& value) {
  Tensor result{};
  check(atg_masked_fill(result.put(), self.get(), mask.get(), value.get()));
  return result;
}

/** aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!) */
inline Tensor masked_scatter_(const Tensor& self, const Tensor& mask, const Tensor& source) {
  Tensor result{};
  check(atg_masked_scatter_(result.put(), self.get(), mask.get(), source.get()));
  return result;
}

/** aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor */
inline Tensor masked_scatter(const Tensor& self, const Tensor& mask, const Tensor& source) {
  Tensor result{};
  check(atg_masked_scatter(result.put(), self.get(), mask.get(), source.get()));
  return result;
}

/** aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor */
inline Tensor masked_scatter_backward(const Tensor& grad_output, const Tensor& mask,
    List<int64_t> sizes) {
  Tensor result{};
  check(atg_masked_scatter_backward(result.put(), grad_output.get(), mask.get(), sizes.data(),
      sizes.size()));
  return result;
}

/** aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a) */
inline Tensor view(const Tensor& self, List<int64_t> size) {
  Tensor result{};
  check(atg_view(result.put(), self.get(), size.data(), size.size()));
  return result;
}

/** aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a) */
inline Tensor view_dtype(const Tensor& self, Dtype dtype) {
  Tensor result{};
  check(atg_view_dtype(result.put(), self.get(), atg_dtype(dtype)));
  return result;
}

/** aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!) */
inline Tensor put_(const Tensor& self, const Tensor& index, const Tensor& source,
    bool accumulate = false) {
  Tensor result{};
  check(atg_put_(result.put(), self.get(), index.get(), source.get(), accumulate));
  return result;
}

/** aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor */
inline Tensor put(const Tensor& self, const Tensor& index, const Tensor& source,
    bool accumulate = false) {
  Tensor result{};
  check(atg_put(result.put(), self.get(), index.get(), source.get(), accumulate));
  return result;
}

/** aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor index_add_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& source, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_index_add_out(result.put(), self.get(), dim, index.get(), source.get(), alpha.get(),
      out.get()));
  return result;
}

/** aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) ->
 *     Tensor(a!) */
inline Tensor index_add_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& source,
    const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_index_add_(result.put(), self.get(), dim, index.get(), source.get(), alpha.get()));
  return result;
}

/** aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
 *     */
inline Tensor index_add(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& source,
    const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_index_add(result.put(), self.get(), dim, index.get(), source.get(), alpha.get()));
  return result;
}

/** aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
 *     include_self=True, Tensor(a!) out) -> Tensor(a!) */
inline Tensor index_reduce_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Tensor& source, Text reduce, bool include_self = true) {
  Tensor result{};
  check(atg_index_reduce_out(result.put(), self.get(), dim, index.get(), source.get(), reduce.get(),
      include_self, out.get()));
  return result;
}

/** aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool
 *     include_self=True) -> Tensor(a!) */
inline Tensor index_reduce_(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& source, Text reduce, bool include_self = true) {
  Tensor result{};
  check(atg_index_reduce_(result.put(), self.get(), dim, index.get(), source.get(), reduce.get(),
      include_self));
  return result;
}

/** aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
 *     include_self=True) -> Tensor */
inline Tensor index_reduce(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& source, Text reduce, bool include_self = true) {
  Tensor result{};
  check(atg_index_reduce(result.put(), self.get(), dim, index.get(), source.get(), reduce.get(),
      include_self));
  return result;
}

/** aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
 *     */
inline Tensor index_fill_(const Tensor& self, int64_t dim, const Tensor& index,
    const Scalar& value) {
  Tensor result{};
  check(atg_index_fill_(result.put(), self.get(), dim, index.get(), value.get()));
  return result;
}

/** aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor */
inline Tensor index_fill(const Tensor& self, int64_t dim, const Tensor& index,
    const Scalar& value) {
  Tensor result{};
  check(atg_index_fill(result.put(), self.get(), dim, index.get(), value.get()));
  return result;
}

/** aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
 *     */
inline Tensor index_fill_int_tensor_(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& value) {
  Tensor result{};
  check(atg_index_fill_int_tensor_(result.put(), self.get(), dim, index.get(), value.get()));
  return result;
}

/** aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor */
inline Tensor index_fill_int_tensor(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& value) {
  Tensor result{};
  check(atg_index_fill_int_tensor(result.put(), self.get(), dim, index.get(), value.get()));
  return result;
}

/** aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor */
inline Tensor scatter(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src) {
  Tensor result{};
  check(atg_scatter(result.put(), self.get(), dim, index.get(), src.get()));
  return result;
}

/** aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!) */
inline Tensor scatter_(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src) {
  Tensor result{};
  check(atg_scatter_(result.put(), self.get(), dim, index.get(), src.get()));
  return result;
}

/** aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor scatter_src_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Tensor& src) {
  Tensor result{};
  check(atg_scatter_src_out(result.put(), self.get(), dim, index.get(), src.get(), out.get()));
  return result;
}

/** aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor */
inline Tensor scatter_value(const Tensor& self, int64_t dim, const Tensor& index,
    const Scalar& value) {
  Tensor result{};
  check(atg_scatter_value(result.put(), self.get(), dim, index.get(), value.get()));
  return result;
}

/** aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!) */
inline Tensor scatter_value_(const Tensor& self, int64_t dim, const Tensor& index,
    const Scalar& value) {
  Tensor result{};
  check(atg_scatter_value_(result.put(), self.get(), dim, index.get(), value.get()));
  return result;
}

/** aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor scatter_value_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Scalar& value) {
  Tensor result{};
  check(atg_scatter_value_out(result.put(), self.get(), dim, index.get(), value.get(), out.get()));
  return result;
}

/** aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor */
inline Tensor scatter_src_reduce(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& src, Text reduce) {
  Tensor result{};
  check(atg_scatter_src_reduce(result.put(), self.get(), dim, index.get(), src.get(),
      reduce.get()));
  return result;
}

/** aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) ->
 *     Tensor(a!) */
inline Tensor scatter_src_reduce_(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& src, Text reduce) {
  Tensor result{};
  check(atg_scatter_src_reduce_(result.put(), self.get(), dim, index.get(), src.get(),
      reduce.get()));
  return result;
}

/** aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor scatter_src_reduce_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Tensor& src, Text reduce) {
  Tensor result{};
  check(atg_scatter_src_reduce_out(result.put(), self.get(), dim, index.get(), src.get(),
      reduce.get(), out.get()));
  return result;
}

/** aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) ->
 *     Tensor */
inline Tensor scatter_value_reduce(const Tensor& self, int64_t dim, const Tensor& index,
    const Scalar& value, Text reduce) {
  Tensor result{};
  check(atg_scatter_value_reduce(result.put(), self.get(), dim, index.get(), value.get(),
      reduce.get()));
  return result;
}

/** aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce)
 *     -> Tensor(a!) */
inline Tensor scatter_value_reduce_(const Tensor& self, int64_t dim, const Tensor& index,
    const Scalar& value, Text reduce) {
  Tensor result{};
  check(atg_scatter_value_reduce_(result.put(), self.get(), dim, index.get(), value.get(),
      reduce.get()));
  return result;
}

/** aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor scatter_value_reduce_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Scalar& value, Text reduce) {
  Tensor result{};
  check(atg_scatter_value_reduce_out(result.put(), self.get(), dim, index.get(), value.get(),
      reduce.get(), out.get()));
  return result;
}

/** aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor */
inline Tensor scatter_add(const Tensor& self, int64_t dim, const Tensor& index, const Tensor& src) {
  Tensor result{};
  check(atg_scatter_add(result.put(), self.get(), dim, index.get(), src.get()));
  return result;
}

/** aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!) */
inline Tensor scatter_add_(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& src) {
  Tensor result{};
  check(atg_scatter_add_(result.put(), self.get(), dim, index.get(), src.get()));
  return result;
}

/** aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor scatter_add_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Tensor& src) {
  Tensor result{};
  check(atg_scatter_add_out(result.put(), self.get(), dim, index.get(), src.get(), out.get()));
  return result;
}

/** aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool
 *     include_self=True) -> Tensor */
inline Tensor scatter_reduce(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& src, Text reduce, bool include_self = true) {
  Tensor result{};
  check(atg_scatter_reduce(result.put(), self.get(), dim, index.get(), src.get(), reduce.get(),
      include_self));
  return result;
}

/** aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *,
 *     bool include_self=True) -> Tensor(a!) */
inline Tensor scatter_reduce_(const Tensor& self, int64_t dim, const Tensor& index,
    const Tensor& src, Text reduce, bool include_self = true) {
  Tensor result{};
  check(atg_scatter_reduce_(result.put(), self.get(), dim, index.get(), src.get(), reduce.get(),
      include_self));
  return result;
}

/** aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool
 *     include_self=True, Tensor(a!) out) -> Tensor(a!) */
inline Tensor scatter_reduce_two_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index, const Tensor& src, Text reduce, bool include_self = true) {
  Tensor result{};
  check(atg_scatter_reduce_two_out(result.put(), self.get(), dim, index.get(), src.get(),
      reduce.get(), include_self, out.get()));
  return result;
}

/** aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor eq_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_eq_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor eq_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_eq_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_and_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_and_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_and_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_and_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor bitwise_and_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_and_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
inline Tensor bitwise_and_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_and_scalar_tensor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor bitwise_and(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_and(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor bitwise_and_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_and_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor bitwise_and_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_and_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_or_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_or_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_or_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_or_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor bitwise_or_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_or_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
inline Tensor bitwise_or_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_or_scalar_tensor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor bitwise_or(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_or(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor bitwise_or_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_or_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor bitwise_or_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_or_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_xor_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_xor_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bitwise_xor_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_xor_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor bitwise_xor_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_xor_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
inline Tensor bitwise_xor_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_xor_scalar_tensor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor bitwise_xor(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_xor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor bitwise_xor_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_xor_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor bitwise_xor_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_xor_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor bitwise_left_shift(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_left_shift(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor bitwise_left_shift_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_left_shift_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor bitwise_left_shift_tensor_out(const Tensor& out, const Tensor& self,
    const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_left_shift_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor bitwise_left_shift_tensor_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_left_shift_tensor_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor bitwise_left_shift_tensor_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_left_shift_tensor_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor bitwise_left_shift_tensor_scalar_out(const Tensor& out, const Tensor& self,
    const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_left_shift_tensor_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
inline Tensor bitwise_left_shift_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_left_shift_scalar_tensor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor bitwise_right_shift(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_right_shift(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor bitwise_right_shift_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_right_shift_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor bitwise_right_shift_tensor_out(const Tensor& out, const Tensor& self,
    const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_right_shift_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor bitwise_right_shift_tensor_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_right_shift_tensor_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor bitwise_right_shift_tensor_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_right_shift_tensor_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor bitwise_right_shift_tensor_scalar_out(const Tensor& out, const Tensor& self,
    const Scalar& other) {
  Tensor result{};
  check(atg_bitwise_right_shift_tensor_scalar_out(result.put(), self.get(), other.get(),
      out.get()));
  return result;
}

/** aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
inline Tensor bitwise_right_shift_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_bitwise_right_shift_scalar_tensor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!) */
inline Tensor tril_(const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_tril_(result.put(), self.get(), diagonal));
  return result;
}

/** aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!) */
inline Tensor triu_(const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_triu_(result.put(), self.get(), diagonal));
  return result;
}

/** aten::digamma_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor digamma_(const Tensor& self) {
  Tensor result{};
  check(atg_digamma_(result.put(), self.get()));
  return result;
}

/** aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!) */
inline Tensor lerp_scalar_(const Tensor& self, const Tensor& end, const Scalar& weight) {
  Tensor result{};
  check(atg_lerp_scalar_(result.put(), self.get(), end.get(), weight.get()));
  return result;
}

/** aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!) */
inline Tensor lerp_(const Tensor& self, const Tensor& end, const Tensor& weight) {
  Tensor result{};
  check(atg_lerp_(result.put(), self.get(), end.get(), weight.get()));
  return result;
}

/** aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
 *     -> Tensor(a!) */
inline Tensor addbmm_(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addbmm_(result.put(), self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor addbmm_out(const Tensor& out, const Tensor& self, const Tensor& batch1,
    const Tensor& batch2, const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addbmm_out(result.put(), self.get(), batch1.get(), batch2.get(), beta.get(),
      alpha.get(), out.get()));
  return result;
}

/** aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) ->
 *     Tensor */
inline Tensor addbmm(const Tensor& self, const Tensor& batch1, const Tensor& batch2,
    const Scalar& beta = 1, const Scalar& alpha = 1) {
  Tensor result{};
  check(atg_addbmm(result.put(), self.get(), batch1.get(), batch2.get(), beta.get(), alpha.get()));
  return result;
}

/** aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) ->
 *     Tensor(a!) */
inline Tensor random_from_(const Tensor& self, int64_t from, std::optional<int64_t> to,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_random_from_(result.put(), self.get(), from, detail::pointer(to), generator.get()));
  return result;
}

/** aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!) */
inline Tensor random_to_(const Tensor& self, int64_t to, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_random_to_(result.put(), self.get(), to, generator.get()));
  return result;
}

/** aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!) */
inline Tensor random_(const Tensor& self, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_random_(result.put(), self.get(), generator.get()));
  return result;
}

/** aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) ->
 *     Tensor(a!) */
inline Tensor uniform_(const Tensor& self, double from = 0.0, double to = 1.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_uniform_(result.put(), self.get(), from, to, generator.get()));
  return result;
}

/** aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) ->
 *     Tensor(a!) */
inline Tensor cauchy_(const Tensor& self, double median = 0.0, double sigma = 1.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_cauchy_(result.put(), self.get(), median, sigma, generator.get()));
  return result;
}

/** aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) ->
 *     Tensor(a!) */
inline Tensor log_normal_(const Tensor& self, double mean = 1.0, double std = 2.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_log_normal_(result.put(), self.get(), mean, std, generator.get()));
  return result;
}

/** aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
 *     */
inline Tensor exponential_(const Tensor& self, double lambd = 1.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_exponential_(result.put(), self.get(), lambd, generator.get()));
  return result;
}

/** aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!) */
inline Tensor geometric_(const Tensor& self, double p, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_geometric_(result.put(), self.get(), p, generator.get()));
  return result;
}

/** aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor diag_out(const Tensor& out, const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_diag_out(result.put(), self.get(), diagonal, out.get()));
  return result;
}

/** aten::diag(Tensor self, int diagonal=0) -> Tensor */
inline Tensor diag(const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_diag(result.put(), self.get(), diagonal));
  return result;
}

/** aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor cross_out(const Tensor& out, const Tensor& self, const Tensor& other,
    std::optional<int64_t> dim = {}) {
  Tensor result{};
  check(atg_cross_out(result.put(), self.get(), other.get(), detail::pointer(dim), out.get()));
  return result;
}

/** aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor */
inline Tensor cross(const Tensor& self, const Tensor& other, std::optional<int64_t> dim = {}) {
  Tensor result{};
  check(atg_cross(result.put(), self.get(), other.get(), detail::pointer(dim)));
  return result;
}

/** aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor triu_out(const Tensor& out, const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_triu_out(result.put(), self.get(), diagonal, out.get()));
  return result;
}

/** aten::triu(Tensor self, SymInt diagonal=0) -> Tensor */
inline Tensor triu(const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_triu(result.put(), self.get(), diagonal));
  return result;
}

/** aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor tril_out(const Tensor& out, const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_tril_out(result.put(), self.get(), diagonal, out.get()));
  return result;
}

/** aten::tril(Tensor self, SymInt diagonal=0) -> Tensor */
inline Tensor tril(const Tensor& self, int64_t diagonal = 0) {
  Tensor result{};
  check(atg_tril(result.put(), self.get(), diagonal));
  return result;
}

/** aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor tril_indices(int64_t row, int64_t col, int64_t offset = 0,
    std::optional<Dtype> dtype = Dtype::Int64, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_tril_indices(result.put(), row, col, offset, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
 *     layout=None, Device? device=None, bool? pin_memory=None) -> Tensor */
inline Tensor triu_indices(int64_t row, int64_t col, int64_t offset = 0,
    std::optional<Dtype> dtype = Dtype::Int64, std::optional<Layout> layout = {},
    std::optional<Device> device = {}, std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_triu_indices(result.put(), row, col, offset, detail::constant(dtype),
      detail::constant(layout), detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::trace(Tensor self) -> Tensor */
inline Tensor trace(const Tensor& self) {
  Tensor result{};
  check(atg_trace(result.put(), self.get()));
  return result;
}

/** aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor */
inline Tensor trace_backward(const Tensor& grad, List<int64_t> sizes) {
  Tensor result{};
  check(atg_trace_backward(result.put(), grad.get(), sizes.data(), sizes.size()));
  return result;
}

/** aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ne_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_ne_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::ne.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor ne_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_ne_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ne_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ne_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::ne.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor ne(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ne(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor ne_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_ne_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor ne_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ne_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor not_equal_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_not_equal_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor not_equal_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_not_equal_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor not_equal_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_not_equal_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor not_equal(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_not_equal(result.put(), self.get(), other.get()));
  return result;
}

/** aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor not_equal_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_not_equal_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor not_equal_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_not_equal_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor eq_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_eq_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::eq.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor eq_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_eq_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor eq_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_eq_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::eq.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor eq(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_eq(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ge_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_ge_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::ge.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor ge_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_ge_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ge_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ge_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::ge.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor ge(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ge(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor ge_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_ge_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor ge_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_ge_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor greater_equal_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_greater_equal_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor greater_equal_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_greater_equal_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor greater_equal_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_greater_equal_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor greater_equal(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_greater_equal(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor greater_equal_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_greater_equal_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor greater_equal_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_greater_equal_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor le_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_le_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::le.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor le_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_le_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor le_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_le_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::le.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor le(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_le(result.put(), self.get(), other.get()));
  return result;
}

/** aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor le_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_le_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor le_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_le_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor less_equal_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_less_equal_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor less_equal_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_less_equal_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor less_equal_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_less_equal_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor less_equal(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_less_equal(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor less_equal_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_less_equal_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor less_equal_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_less_equal_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor gt_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_gt_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::gt.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor gt_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_gt_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor gt_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_gt_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::gt.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor gt(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_gt(result.put(), self.get(), other.get()));
  return result;
}

/** aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor gt_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_gt_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor gt_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_gt_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor greater_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_greater_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::greater.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor greater_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_greater_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor greater_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_greater_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::greater.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor greater(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_greater(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor greater_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_greater_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor greater_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_greater_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor lt_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_lt_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::lt.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor lt_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_lt_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor lt_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_lt_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::lt.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor lt(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_lt(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor lt_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_lt_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor lt_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_lt_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor less_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_less_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::less.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor less_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_less_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor less_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_less_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::less.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor less(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_less(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor less_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_less_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor less_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_less_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor take_out(const Tensor& out, const Tensor& self, const Tensor& index) {
  Tensor result{};
  check(atg_take_out(result.put(), self.get(), index.get(), out.get()));
  return result;
}

/** aten::take(Tensor self, Tensor index) -> Tensor */
inline Tensor take(const Tensor& self, const Tensor& index) {
  Tensor result{};
  check(atg_take(result.put(), self.get(), index.get()));
  return result;
}

/** aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor take_along_dim_out(const Tensor& out, const Tensor& self, const Tensor& indices,
    std::optional<int64_t> dim = {}) {
  Tensor result{};
  check(atg_take_along_dim_out(result.put(), self.get(), indices.get(), detail::pointer(dim),
      out.get()));
  return result;
}

/** aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor */
inline Tensor take_along_dim(const Tensor& self, const Tensor& indices,
    std::optional<int64_t> dim = {}) {
  Tensor result{};
  check(atg_take_along_dim(result.put(), self.get(), indices.get(), detail::pointer(dim)));
  return result;
}

/** aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor index_select_out(const Tensor& out, const Tensor& self, int64_t dim,
    const Tensor& index) {
  Tensor result{};
  check(atg_index_select_out(result.put(), self.get(), dim, index.get(), out.get()));
  return result;
}

/** aten::index_select(Tensor self, int dim, Tensor index) -> Tensor */
inline Tensor index_select(const Tensor& self, int64_t dim, const Tensor& index) {
  Tensor result{};
  check(atg_index_select(result.put(), self.get(), dim, index.get()));
  return result;
}

/** aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
 *     */
inline Tensor index_select_backward(const Tensor& grad, List<int64_t> self_sizes, int64_t dim,
    const Tensor& index) {
  Tensor result{};
  check(atg_index_select_backward(result.put(), grad.get(), self_sizes.data(), self_sizes.size(),
      dim, index.get()));
  return result;
}

/** aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor masked_select_out(const Tensor& out, const Tensor& self, const Tensor& mask) {
  Tensor result{};
  check(atg_masked_select_out(result.put(), self.get(), mask.get(), out.get()));
  return result;
}

/** aten::masked_select(Tensor self, Tensor mask) -> Tensor */
inline Tensor masked_select(const Tensor& self, const Tensor& mask) {
  Tensor result{};
  check(atg_masked_select(result.put(), self.get(), mask.get()));
  return result;
}

/** aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor */
inline Tensor masked_select_backward(const Tensor& grad, const Tensor& input, const Tensor& mask) {
  Tensor result{};
  check(atg_masked_select_backward(result.put(), grad.get(), input.get(), mask.get()));
  return result;
}

/** aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor nonzero_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_nonzero_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::nonzero(Tensor self) -> Tensor */
inline Tensor nonzero(const Tensor& self) {
  Tensor result{};
  check(atg_nonzero(result.put(), self.get()));
  return result;
}

/** aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor nonzero_static_out(const Tensor& out, const Tensor& self, int64_t size,
    int64_t fill_value = -1) {
  Tensor result{};
  check(atg_nonzero_static_out(result.put(), self.get(), size, fill_value, out.get()));
  return result;
}

/** aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor */
inline Tensor nonzero_static(const Tensor& self, int64_t size, int64_t fill_value = -1) {
  Tensor result{};
  check(atg_nonzero_static(result.put(), self.get(), size, fill_value));
  return result;
}

/** aten::nonzero_numpy(Tensor self) -> Tensor[] */
inline std::vector<Tensor> nonzero_numpy(const Tensor& self) {
  TensorList result{};
  check(atg_nonzero_numpy(result.put(), self.get()));
  return result.tensors();
}

/** aten::argwhere(Tensor self) -> Tensor */
inline Tensor argwhere(const Tensor& self) {
  Tensor result{};
  check(atg_argwhere(result.put(), self.get()));
  return result;
}

/** aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor gather_out(const Tensor& out, const Tensor& self, int64_t dim, const Tensor& index,
    bool sparse_grad = false) {
  Tensor result{};
  check(atg_gather_out(result.put(), self.get(), dim, index.get(), sparse_grad, out.get()));
  return result;
}

/** aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor */
inline Tensor gather(const Tensor& self, int64_t dim, const Tensor& index,
    bool sparse_grad = false) {
  Tensor result{};
  check(atg_gather(result.put(), self.get(), dim, index.get(), sparse_grad));
  return result;
}

/** aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) ->
 *     Tensor */
inline Tensor gather_backward(const Tensor& grad, const Tensor& self, int64_t dim,
    const Tensor& index, bool sparse_grad) {
  Tensor result{};
  check(atg_gather_backward(result.put(), grad.get(), self.get(), dim, index.get(), sparse_grad));
  return result;
}

/** aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor addcmul_out(const Tensor& out, const Tensor& self, const Tensor& tensor1,
    const Tensor& tensor2, const Scalar& value = 1) {
  Tensor result{};
  check(atg_addcmul_out(result.put(), self.get(), tensor1.get(), tensor2.get(), value.get(),
      out.get()));
  return result;
}

/** aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor */
inline Tensor addcmul(const Tensor& self, const Tensor& tensor1, const Tensor& tensor2,
    const Scalar& value = 1) {
  Tensor result{};
  check(atg_addcmul(result.put(), self.get(), tensor1.get(), tensor2.get(), value.get()));
  return result;
}

/** aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
 *     */
inline Tensor addcmul_(const Tensor& self, const Tensor& tensor1, const Tensor& tensor2,
    const Scalar& value = 1) {
  Tensor result{};
  check(atg_addcmul_(result.put(), self.get(), tensor1.get(), tensor2.get(), value.get()));
  return result;
}

/** aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor addcdiv_out(const Tensor& out, const Tensor& self, const Tensor& tensor1,
    const Tensor& tensor2, const Scalar& value = 1) {
  Tensor result{};
  check(atg_addcdiv_out(result.put(), self.get(), tensor1.get(), tensor2.get(), value.get(),
      out.get()));
  return result;
}

/** aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor */
inline Tensor addcdiv(const Tensor& self, const Tensor& tensor1, const Tensor& tensor2,
    const Scalar& value = 1) {
  Tensor result{};
  check(atg_addcdiv(result.put(), self.get(), tensor1.get(), tensor2.get(), value.get()));
  return result;
}

/** aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
 *     */
inline Tensor addcdiv_(const Tensor& self, const Tensor& tensor1, const Tensor& tensor2,
    const Scalar& value = 1) {
  Tensor result{};
  check(atg_addcdiv_(result.put(), self.get(), tensor1.get(), tensor2.get(), value.get()));
  return result;
}

/** aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
 *     SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor */
inline Tensor cross_entropy_loss(const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, int64_t reduction = 1, int64_t ignore_index = -100,
    double label_smoothing = 0.0) {
  Tensor result{};
  check(atg_cross_entropy_loss(result.put(), self.get(), target.get(), weight.get(), reduction,
      ignore_index, label_smoothing));
  return result;
}

/** aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
 *     unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!)
 *     cloned_coefficient) */
inline std::tuple<Tensor, Tensor> triangular_solve_x(const Tensor& X, const Tensor& M,
    const Tensor& self, const Tensor& A, bool upper = true, bool transpose = false,
    bool unitriangular = false) {
  Tensor result_solution{};
  Tensor result_cloned_coefficient{};
  check(atg_triangular_solve_x(result_solution.put(), result_cloned_coefficient.put(), self.get(),
      A.get(), upper, transpose, unitriangular, X.get(), M.get()));
  return detail::move_into_tuple(result_solution, result_cloned_coefficient);
}

/** aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
 *     unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient) */
inline std::tuple<Tensor, Tensor> triangular_solve(const Tensor& self, const Tensor& A,
    bool upper = true, bool transpose = false, bool unitriangular = false) {
  Tensor result_solution{};
  Tensor result_cloned_coefficient{};
  check(atg_triangular_solve(result_solution.put(), result_cloned_coefficient.put(), self.get(),
      A.get(), upper, transpose, unitriangular));
  return detail::move_into_tuple(result_solution, result_cloned_coefficient);
}

/** aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool
 *     unitriangular=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_solve_triangular_out(const Tensor& out, const Tensor& self, const Tensor& B,
    bool upper, bool left = true, bool unitriangular = false) {
  Tensor result{};
  check(atg_linalg_solve_triangular_out(result.put(), self.get(), B.get(), upper, left,
      unitriangular, out.get()));
  return result;
}

/** aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
 *     unitriangular=False) -> Tensor */
inline Tensor linalg_solve_triangular(const Tensor& self, const Tensor& B, bool upper,
    bool left = true, bool unitriangular = false) {
  Tensor result{};
  check(atg_linalg_solve_triangular(result.put(), self.get(), B.get(), upper, left, unitriangular));
  return result;
}

/** aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor */
inline Tensor linalg_vander(const Tensor& x, std::optional<int64_t> N = {}) {
  Tensor result{};
  check(atg_linalg_vander(result.put(), x.get(), detail::pointer(N)));
  return result;
}

/** aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S,
 *     Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) */
inline std::tuple<Tensor, Tensor, Tensor> svd_u(const Tensor& U, const Tensor& S, const Tensor& V,
    const Tensor& self, bool some = true, bool compute_uv = true) {
  Tensor result_U{};
  Tensor result_S{};
  Tensor result_V{};
  check(atg_svd_u(result_U.put(), result_S.put(), result_V.put(), self.get(), some, compute_uv,
      U.get(), S.get(), V.get()));
  return detail::move_into_tuple(result_U, result_S, result_V);
}

/** aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
 *     */
inline std::tuple<Tensor, Tensor, Tensor> svd(const Tensor& self, bool some = true,
    bool compute_uv = true) {
  Tensor result_U{};
  Tensor result_S{};
  Tensor result_V{};
  check(atg_svd(result_U.put(), result_S.put(), result_V.put(), self.get(), some, compute_uv));
  return detail::move_into_tuple(result_U, result_S, result_V);
}

/** aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a) */
inline Tensor swapaxes(const Tensor& self, int64_t axis0, int64_t axis1) {
  Tensor result{};
  check(atg_swapaxes(result.put(), self.get(), axis0, axis1));
  return result;
}

/** aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!) */
inline Tensor swapaxes_(const Tensor& self, int64_t axis0, int64_t axis1) {
  Tensor result{};
  check(atg_swapaxes_(result.put(), self.get(), axis0, axis1));
  return result;
}

/** aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a) */
inline Tensor swapdims(const Tensor& self, int64_t dim0, int64_t dim1) {
  Tensor result{};
  check(atg_swapdims(result.put(), self.get(), dim0, dim1));
  return result;
}

/** aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!) */
inline Tensor swapdims_(const Tensor& self, int64_t dim0, int64_t dim1) {
  Tensor result{};
  check(atg_swapdims_(result.put(), self.get(), dim0, dim1));
  return result;
}

/** aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor cholesky_solve_out(const Tensor& out, const Tensor& self, const Tensor& input2,
    bool upper = false) {
  Tensor result{};
  check(atg_cholesky_solve_out(result.put(), self.get(), input2.get(), upper, out.get()));
  return result;
}

/** aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor */
inline Tensor cholesky_solve(const Tensor& self, const Tensor& input2, bool upper = false) {
  Tensor result{};
  check(atg_cholesky_solve(result.put(), self.get(), input2.get(), upper));
  return result;
}

/** aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor */
inline Tensor cholesky_inverse(const Tensor& self, bool upper = false) {
  Tensor result{};
  check(atg_cholesky_inverse(result.put(), self.get(), upper));
  return result;
}

/** aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor cholesky_inverse_out(const Tensor& out, const Tensor& self, bool upper = false) {
  Tensor result{};
  check(atg_cholesky_inverse_out(result.put(), self.get(), upper, out.get()));
  return result;
}

/** aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau) */
inline std::tuple<Tensor, Tensor> geqrf_a(const Tensor& a, const Tensor& tau, const Tensor& self) {
  Tensor result_a{};
  Tensor result_tau{};
  check(atg_geqrf_a(result_a.put(), result_tau.put(), self.get(), a.get(), tau.get()));
  return detail::move_into_tuple(result_a, result_tau);
}

/** aten::geqrf(Tensor self) -> (Tensor a, Tensor tau) */
inline std::tuple<Tensor, Tensor> geqrf(const Tensor& self) {
  Tensor result_a{};
  Tensor result_tau{};
  check(atg_geqrf(result_a.put(), result_tau.put(), self.get()));
  return detail::move_into_tuple(result_a, result_tau);
}

/** aten::orgqr(Tensor self, Tensor input2) -> Tensor */
inline Tensor orgqr(const Tensor& self, const Tensor& input2) {
  Tensor result{};
  check(atg_orgqr(result.put(), self.get(), input2.get()));
  return result;
}

/** aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor orgqr_out(const Tensor& out, const Tensor& self, const Tensor& input2) {
  Tensor result{};
  check(atg_orgqr_out(result.put(), self.get(), input2.get(), out.get()));
  return result;
}

/** aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False,
 *     *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ormqr_out(const Tensor& out, const Tensor& self, const Tensor& input2,
    const Tensor& input3, bool left = true, bool transpose = false) {
  Tensor result{};
  check(atg_ormqr_out(result.put(), self.get(), input2.get(), input3.get(), left, transpose,
      out.get()));
  return result;
}

/** aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) ->
 *     Tensor */
inline Tensor ormqr(const Tensor& self, const Tensor& input2, const Tensor& input3,
    bool left = true, bool transpose = false) {
  Tensor result{};
  check(atg_ormqr(result.put(), self.get(), input2.get(), input3.get(), left, transpose));
  return result;
}

/** aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor lu_solve_out(const Tensor& out, const Tensor& self, const Tensor& LU_data,
    const Tensor& LU_pivots) {
  Tensor result{};
  check(atg_lu_solve_out(result.put(), self.get(), LU_data.get(), LU_pivots.get(), out.get()));
  return result;
}

/** aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor */
inline Tensor lu_solve(const Tensor& self, const Tensor& LU_data, const Tensor& LU_pivots) {
  Tensor result{};
  check(atg_lu_solve(result.put(), self.get(), LU_data.get(), LU_pivots.get()));
  return result;
}

/** aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
 *     unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U) */
inline std::tuple<Tensor, Tensor, Tensor> lu_unpack(const Tensor& LU_data, const Tensor& LU_pivots,
    bool unpack_data = true, bool unpack_pivots = true) {
  Tensor result_P{};
  Tensor result_L{};
  Tensor result_U{};
  check(atg_lu_unpack(result_P.put(), result_L.put(), result_U.put(), LU_data.get(),
      LU_pivots.get(), unpack_data, unpack_pivots));
  return detail::move_into_tuple(result_P, result_L, result_U);
}

/** aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
 *     unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!)
 *     L, Tensor(c!) U) */
inline std::tuple<Tensor, Tensor, Tensor> lu_unpack_out(const Tensor& P, const Tensor& L,
    const Tensor& U, const Tensor& LU_data, const Tensor& LU_pivots, bool unpack_data = true,
    bool unpack_pivots = true) {
  Tensor result_P{};
  Tensor result_L{};
  Tensor result_U{};
  check(atg_lu_unpack_out(result_P.put(), result_L.put(), result_U.put(), LU_data.get(),
      LU_pivots.get(), unpack_data, unpack_pivots, P.get(), L.get(), U.get()));
  return detail::move_into_tuple(result_P, result_L, result_U);
}

/** aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
 *     generator=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor multinomial_out(const Tensor& out, const Tensor& self, int64_t num_samples,
    bool replacement = false, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_multinomial_out(result.put(), self.get(), num_samples, replacement, generator.get(),
      out.get()));
  return result;
}

/** aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
 *     generator=None) -> Tensor */
inline Tensor multinomial(const Tensor& self, int64_t num_samples, bool replacement = false,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_multinomial(result.put(), self.get(), num_samples, replacement, generator.get()));
  return result;
}

/** aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor lgamma_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_lgamma_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::lgamma_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor lgamma_(const Tensor& self) {
  Tensor result{};
  check(atg_lgamma_(result.put(), self.get()));
  return result;
}

/** aten::lgamma(Tensor self) -> Tensor */
inline Tensor lgamma(const Tensor& self) {
  Tensor result{};
  check(atg_lgamma(result.put(), self.get()));
  return result;
}

/** aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor digamma_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_digamma_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::digamma(Tensor self) -> Tensor */
inline Tensor digamma(const Tensor& self) {
  Tensor result{};
  check(atg_digamma(result.put(), self.get()));
  return result;
}

/** aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor polygamma_out(const Tensor& out, int64_t n, const Tensor& self) {
  Tensor result{};
  check(atg_polygamma_out(result.put(), n, self.get(), out.get()));
  return result;
}

/** aten::polygamma(int n, Tensor self) -> Tensor */
inline Tensor polygamma(int64_t n, const Tensor& self) {
  Tensor result{};
  check(atg_polygamma(result.put(), n, self.get()));
  return result;
}

/** aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!) */
inline Tensor polygamma_(const Tensor& self, int64_t n) {
  Tensor result{};
  check(atg_polygamma_(result.put(), self.get(), n));
  return result;
}

/** aten::erfinv(Tensor self) -> Tensor */
inline Tensor erfinv(const Tensor& self) {
  Tensor result{};
  check(atg_erfinv(result.put(), self.get()));
  return result;
}

/** aten::erfinv_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor erfinv_(const Tensor& self) {
  Tensor result{};
  check(atg_erfinv_(result.put(), self.get()));
  return result;
}

/** aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor erfinv_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_erfinv_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::i0(Tensor self) -> Tensor */
inline Tensor i0(const Tensor& self) {
  Tensor result{};
  check(atg_i0(result.put(), self.get()));
  return result;
}

/** aten::i0_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor i0_(const Tensor& self) {
  Tensor result{};
  check(atg_i0_(result.put(), self.get()));
  return result;
}

/** aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor i0_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_i0_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::sign(Tensor self) -> Tensor */
inline Tensor sign(const Tensor& self) {
  Tensor result{};
  check(atg_sign(result.put(), self.get()));
  return result;
}

/** aten::sign_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor sign_(const Tensor& self) {
  Tensor result{};
  check(atg_sign_(result.put(), self.get()));
  return result;
}

/** aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor sign_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_sign_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::signbit(Tensor self) -> Tensor */
inline Tensor signbit(const Tensor& self) {
  Tensor result{};
  check(atg_signbit(result.put(), self.get()));
  return result;
}

/** aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor signbit_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_signbit_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor */
inline Tensor dist(const Tensor& self, const Tensor& other, const Scalar& p = 2) {
  Tensor result{};
  check(atg_dist(result.put(), self.get(), other.get(), p.get()));
  return result;
}

/** aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor atan2_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_atan2_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor atan2_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_atan2_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::atan2(Tensor self, Tensor other) -> Tensor */
inline Tensor atan2(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_atan2(result.put(), self.get(), other.get()));
  return result;
}

/** aten::arctan2(Tensor self, Tensor other) -> Tensor */
inline Tensor arctan2(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_arctan2(result.put(), self.get(), other.get()));
  return result;
}

/** aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor arctan2_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_arctan2_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor arctan2_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_arctan2_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor lerp_scalar_out(const Tensor& out, const Tensor& self, const Tensor& end,
    const Scalar& weight) {
  Tensor result{};
  check(atg_lerp_scalar_out(result.put(), self.get(), end.get(), weight.get(), out.get()));
  return result;
}

/** aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor lerp_tensor_out(const Tensor& out, const Tensor& self, const Tensor& end,
    const Tensor& weight) {
  Tensor result{};
  check(atg_lerp_tensor_out(result.put(), self.get(), end.get(), weight.get(), out.get()));
  return result;
}

/** aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor */
inline Tensor lerp_scalar(const Tensor& self, const Tensor& end, const Scalar& weight) {
  Tensor result{};
  check(atg_lerp_scalar(result.put(), self.get(), end.get(), weight.get()));
  return result;
}

/** aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor */
inline Tensor lerp(const Tensor& self, const Tensor& end, const Tensor& weight) {
  Tensor result{};
  check(atg_lerp(result.put(), self.get(), end.get(), weight.get()));
  return result;
}

/** aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor histc_out(const Tensor& out, const Tensor& self, int64_t bins = 100,
    const Scalar& min = 0, const Scalar& max = 0) {
  Tensor result{};
  check(atg_histc_out(result.put(), self.get(), bins, min.get(), max.get(), out.get()));
  return result;
}

/** aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor */
inline Tensor histc(const Tensor& self, int64_t bins = 100, const Scalar& min = 0,
    const Scalar& max = 0) {
  Tensor result{};
  check(atg_histc(result.put(), self.get(), bins, min.get(), max.get()));
  return result;
}

/** aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool
 *     density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!)
 *     bin_edges) */
inline std::tuple<Tensor, Tensor> histogram_bins_tensor_out(const Tensor& hist,
    const Tensor& bin_edges, const Tensor& self, const Tensor& bins, Optional<Tensor> weight = {},
    bool density = false) {
  Tensor result_hist{};
  Tensor result_bin_edges{};
  check(atg_histogram_bins_tensor_out(result_hist.put(), result_bin_edges.put(), self.get(),
      bins.get(), weight.get(), density, hist.get(), bin_edges.get()));
  return detail::move_into_tuple(result_hist, result_bin_edges);
}

/** aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool
 *     density=False) -> (Tensor hist, Tensor bin_edges) */
inline std::tuple<Tensor, Tensor> histogram(const Tensor& self, const Tensor& bins,
    Optional<Tensor> weight = {}, bool density = false) {
  Tensor result_hist{};
  Tensor result_bin_edges{};
  check(atg_histogram(result_hist.put(), result_bin_edges.put(), self.get(), bins.get(),
      weight.get(), density));
  return detail::move_into_tuple(result_hist, result_bin_edges);
}

/** aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor?
 *     weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist,
 *     Tensor(b!) bin_edges) */
inline std::tuple<Tensor, Tensor> histogram_bin_ct_out(const Tensor& hist, const Tensor& bin_edges,
    const Tensor& self, int64_t bins = 100, List<double> range = {}, Optional<Tensor> weight = {},
    bool density = false) {
  Tensor result_hist{};
  Tensor result_bin_edges{};
  check(atg_histogram_bin_ct_out(result_hist.put(), result_bin_edges.put(), self.get(), bins,
      range.data(), range.size(), weight.get(), density, hist.get(), bin_edges.get()));
  return detail::move_into_tuple(result_hist, result_bin_edges);
}

/** aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None,
 *     bool density=False) -> (Tensor hist, Tensor bin_edges) */
inline std::tuple<Tensor, Tensor> histogram_bin_ct(const Tensor& self, int64_t bins = 100,
    List<double> range = {}, Optional<Tensor> weight = {}, bool density = false) {
  Tensor result_hist{};
  Tensor result_bin_edges{};
  check(atg_histogram_bin_ct(result_hist.put(), result_bin_edges.put(), self.get(), bins,
      range.data(), range.size(), weight.get(), density));
  return detail::move_into_tuple(result_hist, result_bin_edges);
}

/** aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool
 *     density=False) -> (Tensor hist, Tensor[] bin_edges) */
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd(const Tensor& self, List<int64_t> bins,
    List<double> range = {}, Optional<Tensor> weight = {}, bool density = false) {
  Tensor result_hist{};
  TensorList result_bin_edges{};
  check(atg_histogramdd(result_hist.put(), result_bin_edges.put(), self.get(), bins.data(),
      bins.size(), range.data(), range.size(), weight.get(), density));
  return detail::move_into_tuple(result_hist, result_bin_edges.tensors());
}

/** aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool
 *     density=False) -> (Tensor hist, Tensor[] bin_edges) */
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd_int_bins(const Tensor& self,
    int64_t bins, List<double> range = {}, Optional<Tensor> weight = {}, bool density = false) {
  Tensor result_hist{};
  TensorList result_bin_edges{};
  check(atg_histogramdd_int_bins(result_hist.put(), result_bin_edges.put(), self.get(), bins,
      range.data(), range.size(), weight.get(), density));
  return detail::move_into_tuple(result_hist, result_bin_edges.tensors());
}

/** aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor?
 *     weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges) */
inline std::tuple<Tensor, std::vector<Tensor>> histogramdd_tensorlist_bins(const Tensor& self,
    List<Tensor> bins, List<double> range = {}, Optional<Tensor> weight = {},
    bool density = false) {
  Tensor result_hist{};
  TensorList result_bin_edges{};
  check(atg_histogramdd_tensorlist_bins(result_hist.put(), result_bin_edges.put(), self.get(),
      detail::handles(bins), bins.size(), range.data(), range.size(), weight.get(), density));
  return detail::move_into_tuple(result_hist, result_bin_edges.tensors());
}

/** aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fmod_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_fmod_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor fmod_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_fmod_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor fmod_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_fmod_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fmod_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmod_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor fmod(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmod(result.put(), self.get(), other.get()));
  return result;
}

/** aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor fmod_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmod_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor hypot_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_hypot_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::hypot(Tensor self, Tensor other) -> Tensor */
inline Tensor hypot(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_hypot(result.put(), self.get(), other.get()));
  return result;
}

/** aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor hypot_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_hypot_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor igamma_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_igamma_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::igamma(Tensor self, Tensor other) -> Tensor */
inline Tensor igamma(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_igamma(result.put(), self.get(), other.get()));
  return result;
}

/** aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor igamma_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_igamma_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor igammac_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_igammac_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::igammac(Tensor self, Tensor other) -> Tensor */
inline Tensor igammac(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_igammac(result.put(), self.get(), other.get()));
  return result;
}

/** aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor igammac_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_igammac_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor nextafter_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_nextafter_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::nextafter(Tensor self, Tensor other) -> Tensor */
inline Tensor nextafter(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_nextafter(result.put(), self.get(), other.get()));
  return result;
}

/** aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor nextafter_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_nextafter_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor remainder_scalar_out(const Tensor& out, const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_remainder_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor remainder_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_remainder_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!) */
inline Tensor remainder_scalar_(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_remainder_scalar_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor remainder_tensor_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_remainder_tensor_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor */
inline Tensor remainder(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_remainder(result.put(), self.get(), other.get()));
  return result;
}

/** aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!) */
inline Tensor remainder_(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_remainder_(result.put(), self.get(), other.get()));
  return result;
}

/** aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor */
inline Tensor remainder_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_remainder_scalar_tensor(result.put(), self.get(), other.get()));
  return result;
}

/** aten::min(Tensor self) -> Tensor */
inline Tensor min(const Tensor& self) {
  Tensor result{};
  check(atg_min(result.put(), self.get()));
  return result;
}

/** aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor min_unary_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_min_unary_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::fmin(Tensor self, Tensor other) -> Tensor */
inline Tensor fmin(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmin(result.put(), self.get(), other.get()));
  return result;
}

/** aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fmin_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmin_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::max(Tensor self) -> Tensor */
inline Tensor max(const Tensor& self) {
  Tensor result{};
  check(atg_max(result.put(), self.get()));
  return result;
}

/** aten::fmax(Tensor self, Tensor other) -> Tensor */
inline Tensor fmax(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmax(result.put(), self.get(), other.get()));
  return result;
}

/** aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fmax_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_fmax_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::maximum(Tensor self, Tensor other) -> Tensor */
inline Tensor maximum(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_maximum(result.put(), self.get(), other.get()));
  return result;
}

/** aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor maximum_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_maximum_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::max.other(Tensor self, Tensor other) -> Tensor */
inline Tensor max_other(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_max_other(result.put(), self.get(), other.get()));
  return result;
}

/** aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor max_other_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_max_other_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor max_unary_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_max_unary_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::minimum(Tensor self, Tensor other) -> Tensor */
inline Tensor minimum(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_minimum(result.put(), self.get(), other.get()));
  return result;
}

/** aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor minimum_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_minimum_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor min_other_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_min_other_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::min.other(Tensor self, Tensor other) -> Tensor */
inline Tensor min_other(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_min_other(result.put(), self.get(), other.get()));
  return result;
}

/** aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
inline Tensor quantile(const Tensor& self, const Tensor& q, std::optional<int64_t> dim = {},
    bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_quantile(result.put(), self.get(), q.get(), detail::pointer(dim), keepdim,
      interpolation.get()));
  return result;
}

/** aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
inline Tensor quantile_out(const Tensor& out, const Tensor& self, const Tensor& q,
    std::optional<int64_t> dim = {}, bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_quantile_out(result.put(), self.get(), q.get(), detail::pointer(dim), keepdim,
      interpolation.get(), out.get()));
  return result;
}

/** aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
inline Tensor quantile_scalar(const Tensor& self, double q, std::optional<int64_t> dim = {},
    bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_quantile_scalar(result.put(), self.get(), q, detail::pointer(dim), keepdim,
      interpolation.get()));
  return result;
}

/** aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
inline Tensor quantile_scalar_out(const Tensor& out, const Tensor& self, double q,
    std::optional<int64_t> dim = {}, bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_quantile_scalar_out(result.put(), self.get(), q, detail::pointer(dim), keepdim,
      interpolation.get(), out.get()));
  return result;
}

/** aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
inline Tensor nanquantile(const Tensor& self, const Tensor& q, std::optional<int64_t> dim = {},
    bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_nanquantile(result.put(), self.get(), q.get(), detail::pointer(dim), keepdim,
      interpolation.get()));
  return result;
}

/** aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
inline Tensor nanquantile_out(const Tensor& out, const Tensor& self, const Tensor& q,
    std::optional<int64_t> dim = {}, bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_nanquantile_out(result.put(), self.get(), q.get(), detail::pointer(dim), keepdim,
      interpolation.get(), out.get()));
  return result;
}

/** aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear') -> Tensor */
inline Tensor nanquantile_scalar(const Tensor& self, double q, std::optional<int64_t> dim = {},
    bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_nanquantile_scalar(result.put(), self.get(), q, detail::pointer(dim), keepdim,
      interpolation.get()));
  return result;
}

/** aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
 *     interpolation='linear', Tensor(a!) out) -> Tensor(a!) */
inline Tensor nanquantile_scalar_out(const Tensor& out, const Tensor& self, double q,
    std::optional<int64_t> dim = {}, bool keepdim = false, Text interpolation = "linear") {
  Tensor result{};
  check(atg_nanquantile_scalar_out(result.put(), self.get(), q, detail::pointer(dim), keepdim,
      interpolation.get(), out.get()));
  return result;
}

/** aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values,
 *     Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> sort_values(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t dim = -1, bool descending = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_sort_values(result_values.put(), result_indices.put(), self.get(), dim, descending,
      values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False,
 *     Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> sort_values_stable(const Tensor& values, const Tensor& indices,
    const Tensor& self, std::optional<bool> stable, int64_t dim = -1, bool descending = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_sort_values_stable(result_values.put(), result_indices.put(), self.get(),
      detail::pointer(stable), dim, descending, values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices) */
inline std::tuple<Tensor, Tensor> sort(const Tensor& self, int64_t dim = -1,
    bool descending = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_sort(result_values.put(), result_indices.put(), self.get(), dim, descending));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor
 *     values, Tensor indices) */
inline std::tuple<Tensor, Tensor> sort_stable(const Tensor& self, std::optional<bool> stable,
    int64_t dim = -1, bool descending = false) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_sort_stable(result_values.put(), result_indices.put(), self.get(),
      detail::pointer(stable), dim, descending));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor msort_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_msort_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::msort(Tensor self) -> Tensor */
inline Tensor msort(const Tensor& self) {
  Tensor result{};
  check(atg_msort(result.put(), self.get()));
  return result;
}

/** aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor */
inline Tensor argsort(const Tensor& self, int64_t dim = -1, bool descending = false) {
  Tensor result{};
  check(atg_argsort(result.put(), self.get(), dim, descending));
  return result;
}

/** aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
 *     */
inline Tensor argsort_stable(const Tensor& self, bool stable, int64_t dim = -1,
    bool descending = false) {
  Tensor result{};
  check(atg_argsort_stable(result.put(), self.get(), stable, dim, descending));
  return result;
}

/** aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor argsort_stable_out(const Tensor& out, const Tensor& self, bool stable,
    int64_t dim = -1, bool descending = false) {
  Tensor result{};
  check(atg_argsort_stable_out(result.put(), self.get(), stable, dim, descending, out.get()));
  return result;
}

/** aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *,
 *     Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices) */
inline std::tuple<Tensor, Tensor> topk_values(const Tensor& values, const Tensor& indices,
    const Tensor& self, int64_t k, int64_t dim = -1, bool largest = true, bool sorted = true) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_topk_values(result_values.put(), result_indices.put(), self.get(), k, dim, largest,
      sorted, values.get(), indices.get()));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor
 *     values, Tensor indices) */
inline std::tuple<Tensor, Tensor> topk(const Tensor& self, int64_t k, int64_t dim = -1,
    bool largest = true, bool sorted = true) {
  Tensor result_values{};
  Tensor result_indices{};
  check(atg_topk(result_values.put(), result_indices.put(), self.get(), k, dim, largest, sorted));
  return detail::move_into_tuple(result_values, result_indices);
}

/** aten::all(Tensor self) -> Tensor */
inline Tensor all(const Tensor& self) {
  Tensor result{};
  check(atg_all(result.put(), self.get()));
  return result;
}

/** aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor all_all_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_all_all_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::any(Tensor self) -> Tensor */
inline Tensor any(const Tensor& self) {
  Tensor result{};
  check(atg_any(result.put(), self.get()));
  return result;
}

/** aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor any_all_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_any_all_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor renorm_out(const Tensor& out, const Tensor& self, const Scalar& p, int64_t dim,
    const Scalar& maxnorm) {
  Tensor result{};
  check(atg_renorm_out(result.put(), self.get(), p.get(), dim, maxnorm.get(), out.get()));
  return result;
}

/** aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor */
inline Tensor renorm(const Tensor& self, const Scalar& p, int64_t dim, const Scalar& maxnorm) {
  Tensor result{};
  check(atg_renorm(result.put(), self.get(), p.get(), dim, maxnorm.get()));
  return result;
}

/** aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!) */
inline Tensor renorm_(const Tensor& self, const Scalar& p, int64_t dim, const Scalar& maxnorm) {
  Tensor result{};
  check(atg_renorm_(result.put(), self.get(), p.get(), dim, maxnorm.get()));
  return result;
}

/** aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a) */
inline Tensor unfold(const Tensor& self, int64_t dimension, int64_t size, int64_t step) {
  Tensor result{};
  check(atg_unfold(result.put(), self.get(), dimension, size, step));
  return result;
}

/** aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) ->
 *     Tensor */
inline Tensor unfold_backward(const Tensor& grad_in, List<int64_t> input_sizes, int64_t dim,
    int64_t size, int64_t step) {
  Tensor result{};
  check(atg_unfold_backward(result.put(), grad_in.get(), input_sizes.data(), input_sizes.size(),
      dim, size, step));
  return result;
}

/** aten::equal(Tensor self, Tensor other) -> bool */
inline bool equal(const Tensor& self, const Tensor& other) {
  bool result{};
  check(atg_equal(&result, self.get(), other.get()));
  return result;
}

/** aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor pow_tensor_tensor_out(const Tensor& out, const Tensor& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_pow_tensor_tensor_out(result.put(), self.get(), exponent.get(), out.get()));
  return result;
}

/** aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor */
inline Tensor pow(const Tensor& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_pow(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor pow_scalar_tensor_out(const Tensor& out, const Scalar& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_pow_scalar_tensor_out(result.put(), self.get(), exponent.get(), out.get()));
  return result;
}

/** aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor */
inline Tensor pow_scalar_tensor(const Scalar& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_pow_scalar_tensor(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor pow_tensor_scalar_out(const Tensor& out, const Tensor& self, const Scalar& exponent) {
  Tensor result{};
  check(atg_pow_tensor_scalar_out(result.put(), self.get(), exponent.get(), out.get()));
  return result;
}

/** aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor */
inline Tensor pow_tensor_scalar(const Tensor& self, const Scalar& exponent) {
  Tensor result{};
  check(atg_pow_tensor_scalar(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!) */
inline Tensor pow_scalar_(const Tensor& self, const Scalar& exponent) {
  Tensor result{};
  check(atg_pow_scalar_(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!) */
inline Tensor pow_(const Tensor& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_pow_(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor float_power_tensor_tensor_out(const Tensor& out, const Tensor& self,
    const Tensor& exponent) {
  Tensor result{};
  check(atg_float_power_tensor_tensor_out(result.put(), self.get(), exponent.get(), out.get()));
  return result;
}

/** aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor */
inline Tensor float_power(const Tensor& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_float_power(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor float_power_scalar_tensor_out(const Tensor& out, const Scalar& self,
    const Tensor& exponent) {
  Tensor result{};
  check(atg_float_power_scalar_tensor_out(result.put(), self.get(), exponent.get(), out.get()));
  return result;
}

/** aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor */
inline Tensor float_power_scalar_tensor(const Scalar& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_float_power_scalar_tensor(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor float_power_tensor_scalar_out(const Tensor& out, const Tensor& self,
    const Scalar& exponent) {
  Tensor result{};
  check(atg_float_power_tensor_scalar_out(result.put(), self.get(), exponent.get(), out.get()));
  return result;
}

/** aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor */
inline Tensor float_power_tensor_scalar(const Tensor& self, const Scalar& exponent) {
  Tensor result{};
  check(atg_float_power_tensor_scalar(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!) */
inline Tensor float_power_scalar_(const Tensor& self, const Scalar& exponent) {
  Tensor result{};
  check(atg_float_power_scalar_(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!) */
inline Tensor float_power_(const Tensor& self, const Tensor& exponent) {
  Tensor result{};
  check(atg_float_power_(result.put(), self.get(), exponent.get()));
  return result;
}

/** aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) ->
 *     Tensor(a!) */
inline Tensor normal_(const Tensor& self, double mean = 0.0, double std = 1.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_(result.put(), self.get(), mean, std, generator.get()));
  return result;
}

/** aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) ->
 *     Tensor */
inline Tensor normal_functional(const Tensor& self, double mean = 0.0, double std = 1.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_functional(result.put(), self.get(), mean, std, generator.get()));
  return result;
}

/** aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor normal_tensor_float_out(const Tensor& out, const Tensor& mean, double std = 1.0,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_tensor_float_out(result.put(), mean.get(), std, generator.get(), out.get()));
  return result;
}

/** aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor */
inline Tensor normal(const Tensor& mean, double std = 1.0, Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal(result.put(), mean.get(), std, generator.get()));
  return result;
}

/** aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor normal_float_tensor_out(const Tensor& out, double mean, const Tensor& std,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_float_tensor_out(result.put(), mean, std.get(), generator.get(), out.get()));
  return result;
}

/** aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor */
inline Tensor normal_float_tensor(double mean, const Tensor& std,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_float_tensor(result.put(), mean, std.get(), generator.get()));
  return result;
}

/** aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor normal_tensor_tensor_out(const Tensor& out, const Tensor& mean, const Tensor& std,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_tensor_tensor_out(result.put(), mean.get(), std.get(), generator.get(),
      out.get()));
  return result;
}

/** aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor */
inline Tensor normal_tensor_tensor(const Tensor& mean, const Tensor& std,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_tensor_tensor(result.put(), mean.get(), std.get(), generator.get()));
  return result;
}

/** aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None,
 *     ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
 *     Tensor */
inline Tensor normal_float_float(double mean, double std, List<int64_t> size,
    Optional<Generator> generator = {}, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_normal_float_float(result.put(), mean, std, size.data(), size.size(), generator.get(),
      detail::constant(dtype), detail::constant(layout), detail::constant(device),
      detail::pointer(pin_memory)));
  return result;
}

/** aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor normal_float_float_out(const Tensor& out, double mean, double std, List<int64_t> size,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_normal_float_float_out(result.put(), mean, std, size.data(), size.size(),
      generator.get(), out.get()));
  return result;
}

/** aten::alias(Tensor(a) self) -> Tensor(a) */
inline Tensor alias(const Tensor& self) {
  Tensor result{};
  check(atg_alias(result.put(), self.get()));
  return result;
}

/** aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
 *     right=False) -> Tensor */
inline Tensor bucketize(const Tensor& self, const Tensor& boundaries, bool out_int32 = false,
    bool right = false) {
  Tensor result{};
  check(atg_bucketize(result.put(), self.get(), boundaries.get(), out_int32, right));
  return result;
}

/** aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
 *     right=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor bucketize_tensor_out(const Tensor& out, const Tensor& self, const Tensor& boundaries,
    bool out_int32 = false, bool right = false) {
  Tensor result{};
  check(atg_bucketize_tensor_out(result.put(), self.get(), boundaries.get(), out_int32, right,
      out.get()));
  return result;
}

/** aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool
 *     right=False) -> Tensor */
inline Tensor bucketize_scalar(const Scalar& self, const Tensor& boundaries, bool out_int32 = false,
    bool right = false) {
  Tensor result{};
  check(atg_bucketize_scalar(result.put(), self.get(), boundaries.get(), out_int32, right));
  return result;
}

/** aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None) -> Tensor */
inline Tensor searchsorted(const Tensor& sorted_sequence, const Tensor& self,
    bool out_int32 = false, bool right = false, Text side = {}, Optional<Tensor> sorter = {}) {
  Tensor result{};
  check(atg_searchsorted(result.put(), sorted_sequence.get(), self.get(), out_int32, right,
      side.get(), sorter.get()));
  return result;
}

/** aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor searchsorted_tensor_out(const Tensor& out, const Tensor& sorted_sequence,
    const Tensor& self, bool out_int32 = false, bool right = false, Text side = {},
    Optional<Tensor> sorter = {}) {
  Tensor result{};
  check(atg_searchsorted_tensor_out(result.put(), sorted_sequence.get(), self.get(), out_int32,
      right, side.get(), sorter.get(), out.get()));
  return result;
}

/** aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None) -> Tensor */
inline Tensor searchsorted_scalar(const Tensor& sorted_sequence, const Scalar& self,
    bool out_int32 = false, bool right = false, Text side = {}, Optional<Tensor> sorter = {}) {
  Tensor result{};
  check(atg_searchsorted_scalar(result.put(), sorted_sequence.get(), self.get(), out_int32, right,
      side.get(), sorter.get()));
  return result;
}

/** aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool
 *     right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor searchsorted_scalar_out(const Tensor& out, const Tensor& sorted_sequence,
    const Scalar& self, bool out_int32 = false, bool right = false, Text side = {},
    Optional<Tensor> sorter = {}) {
  Tensor result{};
  check(atg_searchsorted_scalar_out(result.put(), sorted_sequence.get(), self.get(), out_int32,
      right, side.get(), sorter.get(), out.get()));
  return result;
}

/** aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor mse_loss_out(const Tensor& out, const Tensor& self, const Tensor& target,
    int64_t reduction = 1) {
  Tensor result{};
  check(atg_mse_loss_out(result.put(), self.get(), target.get(), reduction, out.get()));
  return result;
}

/** aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
inline Tensor mse_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1) {
  Tensor result{};
  check(atg_mse_loss(result.put(), self.get(), target.get(), reduction));
  return result;
}

/** aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor mse_loss_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Tensor& target, int64_t reduction) {
  Tensor result{};
  check(atg_mse_loss_backward_grad_input(result.put(), grad_output.get(), self.get(), target.get(),
      reduction, grad_input.get()));
  return result;
}

/** aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
 *     */
inline Tensor mse_loss_backward(const Tensor& grad_output, const Tensor& self, const Tensor& target,
    int64_t reduction) {
  Tensor result{};
  check(atg_mse_loss_backward(result.put(), grad_output.get(), self.get(), target.get(),
      reduction));
  return result;
}

/** aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
inline Tensor l1_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1) {
  Tensor result{};
  check(atg_l1_loss(result.put(), self.get(), target.get(), reduction));
  return result;
}

/** aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
 *     weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor multi_margin_loss_out(const Tensor& out, const Tensor& self, const Tensor& target,
    const Scalar& p = 1, const Scalar& margin = 1, Optional<Tensor> weight = {},
    int64_t reduction = 1) {
  Tensor result{};
  check(atg_multi_margin_loss_out(result.put(), self.get(), target.get(), p.get(), margin.get(),
      weight.get(), reduction, out.get()));
  return result;
}

/** aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
 *     weight=None, int reduction=Mean) -> Tensor */
inline Tensor multi_margin_loss(const Tensor& self, const Tensor& target, const Scalar& p = 1,
    const Scalar& margin = 1, Optional<Tensor> weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_multi_margin_loss(result.put(), self.get(), target.get(), p.get(), margin.get(),
      weight.get(), reduction));
  return result;
}

/** aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
 *     Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
inline Tensor multi_margin_loss_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& target, const Scalar& p,
    const Scalar& margin, Optional<Tensor> weight = {}, int64_t reduction = 1) {
  Tensor result{};
  check(atg_multi_margin_loss_backward_grad_input(result.put(), grad_output.get(), self.get(),
      target.get(), p.get(), margin.get(), weight.get(), reduction, grad_input.get()));
  return result;
}

/** aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p,
 *     Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor */
inline Tensor multi_margin_loss_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, const Scalar& p, const Scalar& margin, Optional<Tensor> weight = {},
    int64_t reduction = 1) {
  Tensor result{};
  check(atg_multi_margin_loss_backward(result.put(), grad_output.get(), self.get(), target.get(),
      p.get(), margin.get(), weight.get(), reduction));
  return result;
}

/** aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor multilabel_margin_loss_out(const Tensor& out, const Tensor& self,
    const Tensor& target, int64_t reduction = 1) {
  Tensor result{};
  check(atg_multilabel_margin_loss_out(result.put(), self.get(), target.get(), reduction,
      out.get()));
  return result;
}

/** aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
inline Tensor multilabel_margin_loss(const Tensor& self, const Tensor& target,
    int64_t reduction = 1) {
  Tensor result{};
  check(atg_multilabel_margin_loss(result.put(), self.get(), target.get(), reduction));
  return result;
}

/** aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *,
 *     Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> multilabel_margin_loss_forward_output(const Tensor& output,
    const Tensor& is_target, const Tensor& self, const Tensor& target, int64_t reduction) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_multilabel_margin_loss_forward_output(result_0.put(), result_1.put(), self.get(),
      target.get(), reduction, output.get(), is_target.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor
 *     output, Tensor is_target) */
inline std::tuple<Tensor, Tensor> multilabel_margin_loss_forward(const Tensor& self,
    const Tensor& target, int64_t reduction) {
  Tensor result_output{};
  Tensor result_is_target{};
  check(atg_multilabel_margin_loss_forward(result_output.put(), result_is_target.put(), self.get(),
      target.get(), reduction));
  return detail::move_into_tuple(result_output, result_is_target);
}

/** aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
 *     int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor multilabel_margin_loss_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& target, int64_t reduction,
    const Tensor& is_target) {
  Tensor result{};
  check(atg_multilabel_margin_loss_backward_grad_input(result.put(), grad_output.get(), self.get(),
      target.get(), reduction, is_target.get(), grad_input.get()));
  return result;
}

/** aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, Tensor is_target) -> Tensor */
inline Tensor multilabel_margin_loss_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, int64_t reduction, const Tensor& is_target) {
  Tensor result{};
  check(atg_multilabel_margin_loss_backward(result.put(), grad_output.get(), self.get(),
      target.get(), reduction, is_target.get()));
  return result;
}

/** aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor nll_loss_out(const Tensor& out, const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, int64_t reduction = 1, int64_t ignore_index = -100) {
  Tensor result{};
  check(atg_nll_loss_out(result.put(), self.get(), target.get(), weight.get(), reduction,
      ignore_index, out.get()));
  return result;
}

/** aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100) -> Tensor */
inline Tensor nll_loss_nd(const Tensor& self, const Tensor& target, Optional<Tensor> weight = {},
    int64_t reduction = 1, int64_t ignore_index = -100) {
  Tensor result{};
  check(atg_nll_loss_nd(result.put(), self.get(), target.get(), weight.get(), reduction,
      ignore_index));
  return result;
}

/** aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100) -> Tensor */
inline Tensor nll_loss(const Tensor& self, const Tensor& target, Optional<Tensor> weight = {},
    int64_t reduction = 1, int64_t ignore_index = -100) {
  Tensor result{};
  check(atg_nll_loss(result.put(), self.get(), target.get(), weight.get(), reduction,
      ignore_index));
  return result;
}

/** aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
 *     ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> nll_loss_forward_output(const Tensor& output,
    const Tensor& total_weight, const Tensor& self, const Tensor& target, Optional<Tensor> weight,
    int64_t reduction, int64_t ignore_index) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_nll_loss_forward_output(result_0.put(), result_1.put(), self.get(), target.get(),
      weight.get(), reduction, ignore_index, output.get(), total_weight.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
 *     ignore_index) -> (Tensor output, Tensor total_weight) */
inline std::tuple<Tensor, Tensor> nll_loss_forward(const Tensor& self, const Tensor& target,
    Optional<Tensor> weight, int64_t reduction, int64_t ignore_index) {
  Tensor result_output{};
  Tensor result_total_weight{};
  check(atg_nll_loss_forward(result_output.put(), result_total_weight.put(), self.get(),
      target.get(), weight.get(), reduction, ignore_index));
  return detail::move_into_tuple(result_output, result_total_weight);
}

/** aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor?
 *     weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
inline Tensor nll_loss_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Tensor& target, Optional<Tensor> weight, int64_t reduction,
    int64_t ignore_index, const Tensor& total_weight) {
  Tensor result{};
  check(atg_nll_loss_backward_grad_input(result.put(), grad_output.get(), self.get(), target.get(),
      weight.get(), reduction, ignore_index, total_weight.get(), grad_input.get()));
  return result;
}

/** aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int
 *     reduction, SymInt ignore_index, Tensor total_weight) -> Tensor */
inline Tensor nll_loss_backward(const Tensor& grad_output, const Tensor& self, const Tensor& target,
    Optional<Tensor> weight, int64_t reduction, int64_t ignore_index, const Tensor& total_weight) {
  Tensor result{};
  check(atg_nll_loss_backward(result.put(), grad_output.get(), self.get(), target.get(),
      weight.get(), reduction, ignore_index, total_weight.get()));
  return result;
}

/** aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor nll_loss2d_out(const Tensor& out, const Tensor& self, const Tensor& target,
    Optional<Tensor> weight = {}, int64_t reduction = 1, int64_t ignore_index = -100) {
  Tensor result{};
  check(atg_nll_loss2d_out(result.put(), self.get(), target.get(), weight.get(), reduction,
      ignore_index, out.get()));
  return result;
}

/** aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
 *     ignore_index=-100) -> Tensor */
inline Tensor nll_loss2d(const Tensor& self, const Tensor& target, Optional<Tensor> weight = {},
    int64_t reduction = 1, int64_t ignore_index = -100) {
  Tensor result{};
  check(atg_nll_loss2d(result.put(), self.get(), target.get(), weight.get(), reduction,
      ignore_index));
  return result;
}

/** aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction,
 *     SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!),
 *     Tensor(b!)) */
inline std::tuple<Tensor, Tensor> nll_loss2d_forward_output(const Tensor& output,
    const Tensor& total_weight, const Tensor& self, const Tensor& target, Optional<Tensor> weight,
    int64_t reduction, int64_t ignore_index) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_nll_loss2d_forward_output(result_0.put(), result_1.put(), self.get(), target.get(),
      weight.get(), reduction, ignore_index, output.get(), total_weight.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
 *     ignore_index) -> (Tensor output, Tensor total_weight) */
inline std::tuple<Tensor, Tensor> nll_loss2d_forward(const Tensor& self, const Tensor& target,
    Optional<Tensor> weight, int64_t reduction, int64_t ignore_index) {
  Tensor result_output{};
  Tensor result_total_weight{};
  check(atg_nll_loss2d_forward(result_output.put(), result_total_weight.put(), self.get(),
      target.get(), weight.get(), reduction, ignore_index));
  return detail::move_into_tuple(result_output, result_total_weight);
}

/** aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor?
 *     weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
inline Tensor nll_loss2d_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Tensor& target, Optional<Tensor> weight, int64_t reduction,
    int64_t ignore_index, const Tensor& total_weight) {
  Tensor result{};
  check(atg_nll_loss2d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      target.get(), weight.get(), reduction, ignore_index, total_weight.get(), grad_input.get()));
  return result;
}

/** aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int
 *     reduction, SymInt ignore_index, Tensor total_weight) -> Tensor */
inline Tensor nll_loss2d_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, Optional<Tensor> weight, int64_t reduction, int64_t ignore_index,
    const Tensor& total_weight) {
  Tensor result{};
  check(atg_nll_loss2d_backward(result.put(), grad_output.get(), self.get(), target.get(),
      weight.get(), reduction, ignore_index, total_weight.get()));
  return result;
}

/** aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor smooth_l1_loss_out(const Tensor& out, const Tensor& self, const Tensor& target,
    int64_t reduction = 1, double beta = 1.0) {
  Tensor result{};
  check(atg_smooth_l1_loss_out(result.put(), self.get(), target.get(), reduction, beta, out.get()));
  return result;
}

/** aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
 *     */
inline Tensor smooth_l1_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1,
    double beta = 1.0) {
  Tensor result{};
  check(atg_smooth_l1_loss(result.put(), self.get(), target.get(), reduction, beta));
  return result;
}

/** aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor smooth_l1_loss_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& target, int64_t reduction,
    double beta) {
  Tensor result{};
  check(atg_smooth_l1_loss_backward_grad_input(result.put(), grad_output.get(), self.get(),
      target.get(), reduction, beta, grad_input.get()));
  return result;
}

/** aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction,
 *     float beta) -> Tensor */
inline Tensor smooth_l1_loss_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, int64_t reduction, double beta) {
  Tensor result{};
  check(atg_smooth_l1_loss_backward(result.put(), grad_output.get(), self.get(), target.get(),
      reduction, beta));
  return result;
}

/** aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor huber_loss_out(const Tensor& out, const Tensor& self, const Tensor& target,
    int64_t reduction = 1, double delta = 1.0) {
  Tensor result{};
  check(atg_huber_loss_out(result.put(), self.get(), target.get(), reduction, delta, out.get()));
  return result;
}

/** aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor */
inline Tensor huber_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1,
    double delta = 1.0) {
  Tensor result{};
  check(atg_huber_loss(result.put(), self.get(), target.get(), reduction, delta));
  return result;
}

/** aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction,
 *     float delta, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor huber_loss_backward_out(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Tensor& target, int64_t reduction, double delta) {
  Tensor result{};
  check(atg_huber_loss_backward_out(result.put(), grad_output.get(), self.get(), target.get(),
      reduction, delta, grad_input.get()));
  return result;
}

/** aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float
 *     delta) -> Tensor */
inline Tensor huber_loss_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, int64_t reduction, double delta) {
  Tensor result{};
  check(atg_huber_loss_backward(result.put(), grad_output.get(), self.get(), target.get(),
      reduction, delta));
  return result;
}

/** aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor soft_margin_loss_out(const Tensor& out, const Tensor& self, const Tensor& target,
    int64_t reduction = 1) {
  Tensor result{};
  check(atg_soft_margin_loss_out(result.put(), self.get(), target.get(), reduction, out.get()));
  return result;
}

/** aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor */
inline Tensor soft_margin_loss(const Tensor& self, const Tensor& target, int64_t reduction = 1) {
  Tensor result{};
  check(atg_soft_margin_loss(result.put(), self.get(), target.get(), reduction));
  return result;
}

/** aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
 *     reduction, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor soft_margin_loss_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& target, int64_t reduction) {
  Tensor result{};
  check(atg_soft_margin_loss_backward_grad_input(result.put(), grad_output.get(), self.get(),
      target.get(), reduction, grad_input.get()));
  return result;
}

/** aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction)
 *     -> Tensor */
inline Tensor soft_margin_loss_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& target, int64_t reduction) {
  Tensor result{};
  check(atg_soft_margin_loss_backward(result.put(), grad_output.get(), self.get(), target.get(),
      reduction));
  return result;
}

/** aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!)
 *     out) -> Tensor(a!) */
inline Tensor elu_out(const Tensor& out, const Tensor& self, const Scalar& alpha = 1,
    const Scalar& scale = 1, const Scalar& input_scale = 1) {
  Tensor result{};
  check(atg_elu_out(result.put(), self.get(), alpha.get(), scale.get(), input_scale.get(),
      out.get()));
  return result;
}

/** aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor */
inline Tensor elu(const Tensor& self, const Scalar& alpha = 1, const Scalar& scale = 1,
    const Scalar& input_scale = 1) {
  Tensor result{};
  check(atg_elu(result.put(), self.get(), alpha.get(), scale.get(), input_scale.get()));
  return result;
}

/** aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar
 *     input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
 *     */
inline Tensor elu_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Scalar& alpha, const Scalar& scale, const Scalar& input_scale, bool is_result,
    const Tensor& self_or_result) {
  Tensor result{};
  check(atg_elu_backward_grad_input(result.put(), grad_output.get(), alpha.get(), scale.get(),
      input_scale.get(), is_result, self_or_result.get(), grad_input.get()));
  return result;
}

/** aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool
 *     is_result, Tensor self_or_result) -> Tensor */
inline Tensor elu_backward(const Tensor& grad_output, const Scalar& alpha, const Scalar& scale,
    const Scalar& input_scale, bool is_result, const Tensor& self_or_result) {
  Tensor result{};
  check(atg_elu_backward(result.put(), grad_output.get(), alpha.get(), scale.get(),
      input_scale.get(), is_result, self_or_result.get()));
  return result;
}

/** aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
 *     */
inline Tensor elu_(const Tensor& self, const Scalar& alpha = 1, const Scalar& scale = 1,
    const Scalar& input_scale = 1) {
  Tensor result{};
  check(atg_elu_(result.put(), self.get(), alpha.get(), scale.get(), input_scale.get()));
  return result;
}

/** aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor glu_out(const Tensor& out, const Tensor& self, int64_t dim = -1) {
  Tensor result{};
  check(atg_glu_out(result.put(), self.get(), dim, out.get()));
  return result;
}

/** aten::glu(Tensor self, int dim=-1) -> Tensor */
inline Tensor glu(const Tensor& self, int64_t dim = -1) {
  Tensor result{};
  check(atg_glu(result.put(), self.get(), dim));
  return result;
}

/** aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
inline Tensor glu_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_glu_backward_grad_input(result.put(), grad_output.get(), self.get(), dim,
      grad_input.get()));
  return result;
}

/** aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor */
inline Tensor glu_backward(const Tensor& grad_output, const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_glu_backward(result.put(), grad_output.get(), self.get(), dim));
  return result;
}

/** aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor */
inline Tensor glu_jvp(const Tensor& glu, const Tensor& x, const Tensor& dx, int64_t dim) {
  Tensor result{};
  check(atg_glu_jvp(result.put(), glu.get(), x.get(), dx.get(), dim));
  return result;
}

/** aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx,
 *     int dim) -> Tensor */
inline Tensor glu_backward_jvp(const Tensor& grad_x, const Tensor& grad_glu, const Tensor& x,
    const Tensor& dgrad_glu, const Tensor& dx, int64_t dim) {
  Tensor result{};
  check(atg_glu_backward_jvp(result.put(), grad_x.get(), grad_glu.get(), x.get(), dgrad_glu.get(),
      dx.get(), dim));
  return result;
}

/** aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor hardsigmoid_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_hardsigmoid_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::hardsigmoid(Tensor self) -> Tensor */
inline Tensor hardsigmoid(const Tensor& self) {
  Tensor result{};
  check(atg_hardsigmoid(result.put(), self.get()));
  return result;
}

/** aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor hardsigmoid_(const Tensor& self) {
  Tensor result{};
  check(atg_hardsigmoid_(result.put(), self.get()));
  return result;
}

/** aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
inline Tensor hardsigmoid_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self) {
  Tensor result{};
  check(atg_hardsigmoid_backward_grad_input(result.put(), grad_output.get(), self.get(),
      grad_input.get()));
  return result;
}

/** aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor */
inline Tensor hardsigmoid_backward(const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_hardsigmoid_backward(result.put(), grad_output.get(), self.get()));
  return result;
}

/** aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor hardtanh_out(const Tensor& out, const Tensor& self, const Scalar& min_val = -1,
    const Scalar& max_val = 1) {
  Tensor result{};
  check(atg_hardtanh_out(result.put(), self.get(), min_val.get(), max_val.get(), out.get()));
  return result;
}

/** aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor */
inline Tensor hardtanh(const Tensor& self, const Scalar& min_val = -1, const Scalar& max_val = 1) {
  Tensor result{};
  check(atg_hardtanh(result.put(), self.get(), min_val.get(), max_val.get()));
  return result;
}

/** aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar
 *     max_val, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor hardtanh_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Scalar& min_val, const Scalar& max_val) {
  Tensor result{};
  check(atg_hardtanh_backward_grad_input(result.put(), grad_output.get(), self.get(), min_val.get(),
      max_val.get(), grad_input.get()));
  return result;
}

/** aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) ->
 *     Tensor */
inline Tensor hardtanh_backward(const Tensor& grad_output, const Tensor& self,
    const Scalar& min_val, const Scalar& max_val) {
  Tensor result{};
  check(atg_hardtanh_backward(result.put(), grad_output.get(), self.get(), min_val.get(),
      max_val.get()));
  return result;
}

/** aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!) */
inline Tensor hardtanh_(const Tensor& self, const Scalar& min_val = -1, const Scalar& max_val = 1) {
  Tensor result{};
  check(atg_hardtanh_(result.put(), self.get(), min_val.get(), max_val.get()));
  return result;
}

/** aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor hardswish_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_hardswish_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::hardswish(Tensor self) -> Tensor */
inline Tensor hardswish(const Tensor& self) {
  Tensor result{};
  check(atg_hardswish(result.put(), self.get()));
  return result;
}

/** aten::hardswish_(Tensor(a!) self) -> Tensor(a!) */
inline Tensor hardswish_(const Tensor& self) {
  Tensor result{};
  check(atg_hardswish_(result.put(), self.get()));
  return result;
}

/** aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor */
inline Tensor hardswish_backward(const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_hardswish_backward(result.put(), grad_output.get(), self.get()));
  return result;
}

/** aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor leaky_relu_out(const Tensor& out, const Tensor& self,
    const Scalar& negative_slope = 0.01) {
  Tensor result{};
  check(atg_leaky_relu_out(result.put(), self.get(), negative_slope.get(), out.get()));
  return result;
}

/** aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor */
inline Tensor leaky_relu(const Tensor& self, const Scalar& negative_slope = 0.01) {
  Tensor result{};
  check(atg_leaky_relu(result.put(), self.get(), negative_slope.get()));
  return result;
}

/** aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope,
 *     bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor leaky_relu_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Scalar& negative_slope, bool self_is_result) {
  Tensor result{};
  check(atg_leaky_relu_backward_grad_input(result.put(), grad_output.get(), self.get(),
      negative_slope.get(), self_is_result, grad_input.get()));
  return result;
}

/** aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool
 *     self_is_result) -> Tensor */
inline Tensor leaky_relu_backward(const Tensor& grad_output, const Tensor& self,
    const Scalar& negative_slope, bool self_is_result) {
  Tensor result{};
  check(atg_leaky_relu_backward(result.put(), grad_output.get(), self.get(), negative_slope.get(),
      self_is_result));
  return result;
}

/** aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!) */
inline Tensor leaky_relu_(const Tensor& self, const Scalar& negative_slope = 0.01) {
  Tensor result{};
  check(atg_leaky_relu_(result.put(), self.get(), negative_slope.get()));
  return result;
}

/** aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor log_sigmoid_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_log_sigmoid_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::log_sigmoid(Tensor self) -> Tensor */
inline Tensor log_sigmoid(const Tensor& self) {
  Tensor result{};
  check(atg_log_sigmoid(result.put(), self.get()));
  return result;
}

/** aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) ->
 *     (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> log_sigmoid_forward_output(const Tensor& output,
    const Tensor& buffer, const Tensor& self) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_log_sigmoid_forward_output(result_0.put(), result_1.put(), self.get(), output.get(),
      buffer.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer) */
inline std::tuple<Tensor, Tensor> log_sigmoid_forward(const Tensor& self) {
  Tensor result_output{};
  Tensor result_buffer{};
  check(atg_log_sigmoid_forward(result_output.put(), result_buffer.put(), self.get()));
  return detail::move_into_tuple(result_output, result_buffer);
}

/** aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor log_sigmoid_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Tensor& buffer) {
  Tensor result{};
  check(atg_log_sigmoid_backward_grad_input(result.put(), grad_output.get(), self.get(),
      buffer.get(), grad_input.get()));
  return result;
}

/** aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor */
inline Tensor log_sigmoid_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& buffer) {
  Tensor result{};
  check(atg_log_sigmoid_backward(result.put(), grad_output.get(), self.get(), buffer.get()));
  return result;
}

/** aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
 *     upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor rrelu_with_noise_out(const Tensor& out, const Tensor& self, const Tensor& noise,
    const Scalar& lower = 0.125, const Scalar& upper = 0.3333333333333333, bool training = false,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_rrelu_with_noise_out(result.put(), self.get(), noise.get(), lower.get(), upper.get(),
      training, generator.get(), out.get()));
  return result;
}

/** aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
 *     upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor */
inline Tensor rrelu_with_noise(const Tensor& self, const Tensor& noise, const Scalar& lower = 0.125,
    const Scalar& upper = 0.3333333333333333, bool training = false,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_rrelu_with_noise(result.put(), self.get(), noise.get(), lower.get(), upper.get(),
      training, generator.get()));
  return result;
}

/** aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower,
 *     Scalar upper, bool training, bool self_is_result) -> Tensor */
inline Tensor rrelu_with_noise_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& noise, const Scalar& lower, const Scalar& upper, bool training,
    bool self_is_result) {
  Tensor result{};
  check(atg_rrelu_with_noise_backward(result.put(), grad_output.get(), self.get(), noise.get(),
      lower.get(), upper.get(), training, self_is_result));
  return result;
}

/** aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar
 *     upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!) */
inline Tensor rrelu_with_noise_(const Tensor& self, const Tensor& noise,
    const Scalar& lower = 0.125, const Scalar& upper = 0.3333333333333333, bool training = false,
    Optional<Generator> generator = {}) {
  Tensor result{};
  check(atg_rrelu_with_noise_(result.put(), self.get(), noise.get(), lower.get(), upper.get(),
      training, generator.get()));
  return result;
}

/** aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor softplus_out(const Tensor& out, const Tensor& self, const Scalar& beta = 1,
    const Scalar& threshold = 20) {
  Tensor result{};
  check(atg_softplus_out(result.put(), self.get(), beta.get(), threshold.get(), out.get()));
  return result;
}

/** aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor */
inline Tensor softplus(const Tensor& self, const Scalar& beta = 1, const Scalar& threshold = 20) {
  Tensor result{};
  check(atg_softplus(result.put(), self.get(), beta.get(), threshold.get()));
  return result;
}

/** aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar
 *     threshold, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor softplus_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Scalar& beta, const Scalar& threshold) {
  Tensor result{};
  check(atg_softplus_backward_grad_input(result.put(), grad_output.get(), self.get(), beta.get(),
      threshold.get(), grad_input.get()));
  return result;
}

/** aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) ->
 *     Tensor */
inline Tensor softplus_backward(const Tensor& grad_output, const Tensor& self, const Scalar& beta,
    const Scalar& threshold) {
  Tensor result{};
  check(atg_softplus_backward(result.put(), grad_output.get(), self.get(), beta.get(),
      threshold.get()));
  return result;
}

/** aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor softshrink_out(const Tensor& out, const Tensor& self, const Scalar& lambd = 0.5) {
  Tensor result{};
  check(atg_softshrink_out(result.put(), self.get(), lambd.get(), out.get()));
  return result;
}

/** aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor */
inline Tensor softshrink(const Tensor& self, const Scalar& lambd = 0.5) {
  Tensor result{};
  check(atg_softshrink(result.put(), self.get(), lambd.get()));
  return result;
}

/** aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor softshrink_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, const Scalar& lambd) {
  Tensor result{};
  check(atg_softshrink_backward_grad_input(result.put(), grad_output.get(), self.get(), lambd.get(),
      grad_input.get()));
  return result;
}

/** aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor */
inline Tensor softshrink_backward(const Tensor& grad_output, const Tensor& self,
    const Scalar& lambd) {
  Tensor result{};
  check(atg_softshrink_backward(result.put(), grad_output.get(), self.get(), lambd.get()));
  return result;
}

/** aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor adaptive_avg_pool2d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size) {
  Tensor result{};
  check(atg_adaptive_avg_pool2d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), out.get()));
  return result;
}

/** aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor */
inline Tensor adaptive_avg_pool2d(const Tensor& self, List<int64_t> output_size) {
  Tensor result{};
  check(atg_adaptive_avg_pool2d(result.put(), self.get(), output_size.data(), output_size.size()));
  return result;
}

/** aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor */
inline Tensor internal_adaptive_avg_pool2d_backward(const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_internal_adaptive_avg_pool2d_backward(result.put(), grad_output.get(), self.get()));
  return result;
}

/** aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor adaptive_avg_pool3d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size) {
  Tensor result{};
  check(atg_adaptive_avg_pool3d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), out.get()));
  return result;
}

/** aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor */
inline Tensor adaptive_avg_pool3d(const Tensor& self, List<int64_t> output_size) {
  Tensor result{};
  check(atg_adaptive_avg_pool3d(result.put(), self.get(), output_size.data(), output_size.size()));
  return result;
}

/** aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
inline Tensor adaptive_avg_pool3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_adaptive_avg_pool3d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      grad_input.get()));
  return result;
}

/** aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor */
inline Tensor internal_adaptive_avg_pool3d_backward(const Tensor& grad_output, const Tensor& self) {
  Tensor result{};
  check(atg_internal_adaptive_avg_pool3d_backward(result.put(), grad_output.get(), self.get()));
  return result;
}

/** aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!)
 *     indices) -> (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> adaptive_max_pool2d_out(const Tensor& out, const Tensor& indices,
    const Tensor& self, List<int64_t> output_size) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_adaptive_max_pool2d_out(result_0.put(), result_1.put(), self.get(), output_size.data(),
      output_size.size(), out.get(), indices.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> adaptive_max_pool2d(const Tensor& self,
    List<int64_t> output_size) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_adaptive_max_pool2d(result_0.put(), result_1.put(), self.get(), output_size.data(),
      output_size.size()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor adaptive_max_pool2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& indices) {
  Tensor result{};
  check(atg_adaptive_max_pool2d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      indices.get(), grad_input.get()));
  return result;
}

/** aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor */
inline Tensor adaptive_max_pool2d_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& indices) {
  Tensor result{};
  check(atg_adaptive_max_pool2d_backward(result.put(), grad_output.get(), self.get(),
      indices.get()));
  return result;
}

/** aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!)
 *     indices) -> (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> adaptive_max_pool3d_out(const Tensor& out, const Tensor& indices,
    const Tensor& self, List<int64_t> output_size) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_adaptive_max_pool3d_out(result_0.put(), result_1.put(), self.get(), output_size.data(),
      output_size.size(), out.get(), indices.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> adaptive_max_pool3d(const Tensor& self,
    List<int64_t> output_size) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_adaptive_max_pool3d(result_0.put(), result_1.put(), self.get(), output_size.data(),
      output_size.size()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor adaptive_max_pool3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, const Tensor& indices) {
  Tensor result{};
  check(atg_adaptive_max_pool3d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      indices.get(), grad_input.get()));
  return result;
}

/** aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor */
inline Tensor adaptive_max_pool3d_backward(const Tensor& grad_output, const Tensor& self,
    const Tensor& indices) {
  Tensor result{};
  check(atg_adaptive_max_pool3d_backward(result.put(), grad_output.get(), self.get(),
      indices.get()));
  return result;
}

/** aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor avg_pool2d_out(const Tensor& out, const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> stride = {}, List<int64_t> padding = {}, bool ceil_mode = false,
    bool count_include_pad = true, std::optional<int64_t> divisor_override = {}) {
  Tensor result{};
  check(atg_avg_pool2d_out(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode, count_include_pad,
      detail::pointer(divisor_override), out.get()));
  return result;
}

/** aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor */
inline Tensor avg_pool2d(const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, bool ceil_mode = false, bool count_include_pad = true,
    std::optional<int64_t> divisor_override = {}) {
  Tensor result{};
  check(atg_avg_pool2d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode, count_include_pad,
      detail::pointer(divisor_override)));
  return result;
}

/** aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
 *     stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor avg_pool2d_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride, List<int64_t> padding,
    bool ceil_mode, bool count_include_pad, std::optional<int64_t> divisor_override) {
  Tensor result{};
  check(atg_avg_pool2d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), ceil_mode, count_include_pad, detail::pointer(divisor_override),
      grad_input.get()));
  return result;
}

/** aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride,
 *     int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor */
inline Tensor avg_pool2d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride, List<int64_t> padding, bool ceil_mode,
    bool count_include_pad, std::optional<int64_t> divisor_override) {
  Tensor result{};
  check(atg_avg_pool2d_backward(result.put(), grad_output.get(), self.get(), kernel_size.data(),
      kernel_size.size(), stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode,
      count_include_pad, detail::pointer(divisor_override)));
  return result;
}

/** aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor avg_pool3d_out(const Tensor& out, const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> stride = {}, List<int64_t> padding = {}, bool ceil_mode = false,
    bool count_include_pad = true, std::optional<int64_t> divisor_override = {}) {
  Tensor result{};
  check(atg_avg_pool3d_out(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode, count_include_pad,
      detail::pointer(divisor_override), out.get()));
  return result;
}

/** aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
 *     ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor */
inline Tensor avg_pool3d(const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, bool ceil_mode = false, bool count_include_pad = true,
    std::optional<int64_t> divisor_override = {}) {
  Tensor result{};
  check(atg_avg_pool3d(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode, count_include_pad,
      detail::pointer(divisor_override)));
  return result;
}

/** aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3]
 *     stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor avg_pool3d_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride, List<int64_t> padding,
    bool ceil_mode, bool count_include_pad, std::optional<int64_t> divisor_override) {
  Tensor result{};
  check(atg_avg_pool3d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), ceil_mode, count_include_pad, detail::pointer(divisor_override),
      grad_input.get()));
  return result;
}

/** aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride,
 *     int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor */
inline Tensor avg_pool3d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride, List<int64_t> padding, bool ceil_mode,
    bool count_include_pad, std::optional<int64_t> divisor_override) {
  Tensor result{};
  check(atg_avg_pool3d_backward(result.put(), grad_output.get(), self.get(), kernel_size.data(),
      kernel_size.size(), stride.data(), stride.size(), padding.data(), padding.size(), ceil_mode,
      count_include_pad, detail::pointer(divisor_override)));
  return result;
}

/** aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
 *     random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> fractional_max_pool2d_output(const Tensor& output,
    const Tensor& indices, const Tensor& self, List<int64_t> kernel_size, List<int64_t> output_size,
    const Tensor& random_samples) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_fractional_max_pool2d_output(result_0.put(), result_1.put(), self.get(),
      kernel_size.data(), kernel_size.size(), output_size.data(), output_size.size(),
      random_samples.get(), output.get(), indices.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
 *     random_samples) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> fractional_max_pool2d(const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> output_size, const Tensor& random_samples) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_fractional_max_pool2d(result_0.put(), result_1.put(), self.get(), kernel_size.data(),
      kernel_size.size(), output_size.data(), output_size.size(), random_samples.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2]
 *     kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor fractional_max_pool2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> output_size, const Tensor& indices) {
  Tensor result{};
  check(atg_fractional_max_pool2d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), output_size.data(), output_size.size(), indices.get(),
      grad_input.get()));
  return result;
}

/** aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
 *     output_size, Tensor indices) -> Tensor */
inline Tensor fractional_max_pool2d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> output_size, const Tensor& indices) {
  Tensor result{};
  check(atg_fractional_max_pool2d_backward(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), output_size.data(), output_size.size(),
      indices.get()));
  return result;
}

/** aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
 *     random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> fractional_max_pool3d_output(const Tensor& output,
    const Tensor& indices, const Tensor& self, List<int64_t> kernel_size, List<int64_t> output_size,
    const Tensor& random_samples) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_fractional_max_pool3d_output(result_0.put(), result_1.put(), self.get(),
      kernel_size.data(), kernel_size.size(), output_size.data(), output_size.size(),
      random_samples.get(), output.get(), indices.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
 *     random_samples) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> fractional_max_pool3d(const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> output_size, const Tensor& random_samples) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_fractional_max_pool3d(result_0.put(), result_1.put(), self.get(), kernel_size.data(),
      kernel_size.size(), output_size.data(), output_size.size(), random_samples.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3]
 *     kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor fractional_max_pool3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> output_size, const Tensor& indices) {
  Tensor result{};
  check(atg_fractional_max_pool3d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), output_size.data(), output_size.size(), indices.get(),
      grad_input.get()));
  return result;
}

/** aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3]
 *     output_size, Tensor indices) -> Tensor */
inline Tensor fractional_max_pool3d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> output_size, const Tensor& indices) {
  Tensor result{};
  check(atg_fractional_max_pool3d_backward(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), output_size.data(), output_size.size(),
      indices.get()));
  return result;
}

/** aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
 *     padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) ->
 *     (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> max_pool2d_with_indices_out(const Tensor& out,
    const Tensor& indices, const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_max_pool2d_with_indices_out(result_0.put(), result_1.put(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, out.get(), indices.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
 *     padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> max_pool2d_with_indices(const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_max_pool2d_with_indices(result_0.put(), result_1.put(), self.get(), kernel_size.data(),
      kernel_size.size(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), ceil_mode));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2]
 *     kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor max_pool2d_with_indices_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride,
    List<int64_t> padding, List<int64_t> dilation, bool ceil_mode, const Tensor& indices) {
  Tensor result{};
  check(atg_max_pool2d_with_indices_backward_grad_input(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, indices.get(),
      grad_input.get()));
  return result;
}

/** aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size,
 *     int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor */
inline Tensor max_pool2d_with_indices_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride, List<int64_t> padding, List<int64_t> dilation,
    bool ceil_mode, const Tensor& indices) {
  Tensor result{};
  check(atg_max_pool2d_with_indices_backward(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, indices.get()));
  return result;
}

/** aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
 *     padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) ->
 *     (Tensor(a!), Tensor(b!)) */
inline std::tuple<Tensor, Tensor> max_pool3d_with_indices_out(const Tensor& out,
    const Tensor& indices, const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_max_pool3d_with_indices_out(result_0.put(), result_1.put(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, out.get(), indices.get()));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
 *     padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor) */
inline std::tuple<Tensor, Tensor> max_pool3d_with_indices(const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride = {}, List<int64_t> padding = {},
    List<int64_t> dilation = {}, bool ceil_mode = false) {
  Tensor result_0{};
  Tensor result_1{};
  check(atg_max_pool3d_with_indices(result_0.put(), result_1.put(), self.get(), kernel_size.data(),
      kernel_size.size(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size(), ceil_mode));
  return detail::move_into_tuple(result_0, result_1);
}

/** aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3]
 *     kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor max_pool3d_with_indices_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> kernel_size, List<int64_t> stride,
    List<int64_t> padding, List<int64_t> dilation, bool ceil_mode, const Tensor& indices) {
  Tensor result{};
  check(atg_max_pool3d_with_indices_backward_grad_input(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, indices.get(),
      grad_input.get()));
  return result;
}

/** aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size,
 *     int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor */
inline Tensor max_pool3d_with_indices_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> kernel_size, List<int64_t> stride, List<int64_t> padding, List<int64_t> dilation,
    bool ceil_mode, const Tensor& indices) {
  Tensor result{};
  check(atg_max_pool3d_with_indices_backward(result.put(), grad_output.get(), self.get(),
      kernel_size.data(), kernel_size.size(), stride.data(), stride.size(), padding.data(),
      padding.size(), dilation.data(), dilation.size(), ceil_mode, indices.get()));
  return result;
}

/** aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor max_unpool2d_out(const Tensor& out, const Tensor& self, const Tensor& indices,
    List<int64_t> output_size) {
  Tensor result{};
  check(atg_max_unpool2d_out(result.put(), self.get(), indices.get(), output_size.data(),
      output_size.size(), out.get()));
  return result;
}

/** aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor */
inline Tensor max_unpool2d(const Tensor& self, const Tensor& indices, List<int64_t> output_size) {
  Tensor result{};
  check(atg_max_unpool2d(result.put(), self.get(), indices.get(), output_size.data(),
      output_size.size()));
  return result;
}

/** aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3]
 *     padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor max_unpool3d_out(const Tensor& out, const Tensor& self, const Tensor& indices,
    List<int64_t> output_size, List<int64_t> stride, List<int64_t> padding) {
  Tensor result{};
  check(atg_max_unpool3d_out(result.put(), self.get(), indices.get(), output_size.data(),
      output_size.size(), stride.data(), stride.size(), padding.data(), padding.size(), out.get()));
  return result;
}

/** aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3]
 *     padding) -> Tensor */
inline Tensor max_unpool3d(const Tensor& self, const Tensor& indices, List<int64_t> output_size,
    List<int64_t> stride, List<int64_t> padding) {
  Tensor result{};
  check(atg_max_unpool3d(result.put(), self.get(), indices.get(), output_size.data(),
      output_size.size(), stride.data(), stride.size(), padding.data(), padding.size()));
  return result;
}

/** aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor reflection_pad1d_out(const Tensor& out, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad1d_out(result.put(), self.get(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor */
inline Tensor reflection_pad1d(const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad1d(result.put(), self.get(), padding.data(), padding.size()));
  return result;
}

/** aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor reflection_pad1d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad1d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      padding.data(), padding.size(), grad_input.get()));
  return result;
}

/** aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor */
inline Tensor reflection_pad1d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad1d_backward(result.put(), grad_output.get(), self.get(), padding.data(),
      padding.size()));
  return result;
}

/** aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor reflection_pad2d_out(const Tensor& out, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad2d_out(result.put(), self.get(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor */
inline Tensor reflection_pad2d(const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad2d(result.put(), self.get(), padding.data(), padding.size()));
  return result;
}

/** aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor reflection_pad2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad2d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      padding.data(), padding.size(), grad_input.get()));
  return result;
}

/** aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor */
inline Tensor reflection_pad2d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad2d_backward(result.put(), grad_output.get(), self.get(), padding.data(),
      padding.size()));
  return result;
}

/** aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor reflection_pad3d_out(const Tensor& out, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad3d_out(result.put(), self.get(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor */
inline Tensor reflection_pad3d(const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad3d(result.put(), self.get(), padding.data(), padding.size()));
  return result;
}

/** aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor reflection_pad3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad3d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      padding.data(), padding.size(), grad_input.get()));
  return result;
}

/** aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor */
inline Tensor reflection_pad3d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_reflection_pad3d_backward(result.put(), grad_output.get(), self.get(), padding.data(),
      padding.size()));
  return result;
}

/** aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor replication_pad1d_out(const Tensor& out, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad1d_out(result.put(), self.get(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor */
inline Tensor replication_pad1d(const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad1d(result.put(), self.get(), padding.data(), padding.size()));
  return result;
}

/** aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor replication_pad1d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad1d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      padding.data(), padding.size(), grad_input.get()));
  return result;
}

/** aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
 *     */
inline Tensor replication_pad1d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad1d_backward(result.put(), grad_output.get(), self.get(), padding.data(),
      padding.size()));
  return result;
}

/** aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor replication_pad2d_out(const Tensor& out, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad2d_out(result.put(), self.get(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor */
inline Tensor replication_pad2d(const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad2d(result.put(), self.get(), padding.data(), padding.size()));
  return result;
}

/** aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor replication_pad2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad2d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      padding.data(), padding.size(), grad_input.get()));
  return result;
}

/** aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
 *     */
inline Tensor replication_pad2d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad2d_backward(result.put(), grad_output.get(), self.get(), padding.data(),
      padding.size()));
  return result;
}

/** aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor replication_pad3d_out(const Tensor& out, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad3d_out(result.put(), self.get(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor */
inline Tensor replication_pad3d(const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad3d(result.put(), self.get(), padding.data(), padding.size()));
  return result;
}

/** aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding,
 *     *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor replication_pad3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, const Tensor& self, List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad3d_backward_grad_input(result.put(), grad_output.get(), self.get(),
      padding.data(), padding.size(), grad_input.get()));
  return result;
}

/** aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
 *     */
inline Tensor replication_pad3d_backward(const Tensor& grad_output, const Tensor& self,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_replication_pad3d_backward(result.put(), grad_output.get(), self.get(), padding.data(),
      padding.size()));
  return result;
}

/** aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor */
inline Tensor pad(const Tensor& self, List<int64_t> pad, Text mode = "constant",
    std::optional<double> value = {}) {
  Tensor result{};
  check(atg_pad(result.put(), self.get(), pad.data(), pad.size(), mode.get(),
      detail::pointer(value)));
  return result;
}

/** aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
inline Tensor upsample_linear1d_vec(const Tensor& input, List<int64_t> output_size,
    bool align_corners, List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_linear1d_vec(result.put(), input.get(), output_size.data(), output_size.size(),
      align_corners, scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
inline Tensor upsample_bilinear2d_vec(const Tensor& input, List<int64_t> output_size,
    bool align_corners, List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_bilinear2d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), align_corners, scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
 *     float[]? scale_factors) -> Tensor */
inline Tensor internal_upsample_bilinear2d_aa_vec(const Tensor& input, List<int64_t> output_size,
    bool align_corners, List<double> scale_factors) {
  Tensor result{};
  check(atg_internal_upsample_bilinear2d_aa_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), align_corners, scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
inline Tensor upsample_trilinear3d_vec(const Tensor& input, List<int64_t> output_size,
    bool align_corners, List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_trilinear3d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), align_corners, scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]?
 *     scale_factors) -> Tensor */
inline Tensor upsample_bicubic2d_vec(const Tensor& input, List<int64_t> output_size,
    bool align_corners, List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_bicubic2d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), align_corners, scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
 *     float[]? scale_factors) -> Tensor */
inline Tensor internal_upsample_bicubic2d_aa_vec(const Tensor& input, List<int64_t> output_size,
    bool align_corners, List<double> scale_factors) {
  Tensor result{};
  check(atg_internal_upsample_bicubic2d_aa_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), align_corners, scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) ->
 *     Tensor */
inline Tensor upsample_nearest1d_vec(const Tensor& input, List<int64_t> output_size,
    List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_nearest1d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
 *     -> Tensor */
inline Tensor internal_upsample_nearest_exact1d_vec(const Tensor& input, List<int64_t> output_size,
    List<double> scale_factors) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact1d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) ->
 *     Tensor */
inline Tensor upsample_nearest2d_vec(const Tensor& input, List<int64_t> output_size,
    List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_nearest2d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
 *     -> Tensor */
inline Tensor internal_upsample_nearest_exact2d_vec(const Tensor& input, List<int64_t> output_size,
    List<double> scale_factors) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact2d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) ->
 *     Tensor */
inline Tensor upsample_nearest3d_vec(const Tensor& input, List<int64_t> output_size,
    List<double> scale_factors) {
  Tensor result{};
  check(atg_upsample_nearest3d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
 *     -> Tensor */
inline Tensor internal_upsample_nearest_exact3d_vec(const Tensor& input, List<int64_t> output_size,
    List<double> scale_factors) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact3d_vec(result.put(), input.get(), output_size.data(),
      output_size.size(), scale_factors.data(), scale_factors.size()));
  return result;
}

/** aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float?
 *     scales=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor upsample_linear1d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, bool align_corners, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_linear1d_out(result.put(), self.get(), output_size.data(), output_size.size(),
      align_corners, detail::pointer(scales), out.get()));
  return result;
}

/** aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float?
 *     scales=None) -> Tensor */
inline Tensor upsample_linear1d(const Tensor& self, List<int64_t> output_size, bool align_corners,
    std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_linear1d(result.put(), self.get(), output_size.data(), output_size.size(),
      align_corners, detail::pointer(scales)));
  return result;
}

/** aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
 *     */
inline Tensor upsample_linear1d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    bool align_corners, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_linear1d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales), grad_input.get()));
  return result;
}

/** aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, bool align_corners, float? scales=None) -> Tensor */
inline Tensor upsample_linear1d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, bool align_corners, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_linear1d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales)));
  return result;
}

/** aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor upsample_bilinear2d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, bool align_corners, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bilinear2d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), align_corners, detail::pointer(scales_h), detail::pointer(scales_w),
      out.get()));
  return result;
}

/** aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_bilinear2d(const Tensor& self, List<int64_t> output_size, bool align_corners,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bilinear2d(result.put(), self.get(), output_size.data(), output_size.size(),
      align_corners, detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor upsample_bilinear2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    bool align_corners, std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bilinear2d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w), grad_input.get()));
  return result;
}

/** aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_bilinear2d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, bool align_corners, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bilinear2d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor internal_upsample_bilinear2d_aa_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, bool align_corners, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bilinear2d_aa_out(result.put(), self.get(), output_size.data(),
      output_size.size(), align_corners, detail::pointer(scales_h), detail::pointer(scales_w),
      out.get()));
  return result;
}

/** aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_bilinear2d_aa(const Tensor& self, List<int64_t> output_size,
    bool align_corners, std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bilinear2d_aa(result.put(), self.get(), output_size.data(),
      output_size.size(), align_corners, detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor internal_upsample_bilinear2d_aa_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    bool align_corners, std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bilinear2d_aa_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w), grad_input.get()));
  return result;
}

/** aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_bilinear2d_aa_backward(const Tensor& grad_output,
    List<int64_t> output_size, List<int64_t> input_size, bool align_corners,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bilinear2d_aa_backward(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor upsample_bicubic2d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, bool align_corners, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bicubic2d_out(result.put(), self.get(), output_size.data(), output_size.size(),
      align_corners, detail::pointer(scales_h), detail::pointer(scales_w), out.get()));
  return result;
}

/** aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_bicubic2d(const Tensor& self, List<int64_t> output_size, bool align_corners,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bicubic2d(result.put(), self.get(), output_size.data(), output_size.size(),
      align_corners, detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor upsample_bicubic2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    bool align_corners, std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bicubic2d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w), grad_input.get()));
  return result;
}

/** aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_bicubic2d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, bool align_corners, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_bicubic2d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor internal_upsample_bicubic2d_aa_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, bool align_corners, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bicubic2d_aa_out(result.put(), self.get(), output_size.data(),
      output_size.size(), align_corners, detail::pointer(scales_h), detail::pointer(scales_w),
      out.get()));
  return result;
}

/** aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_bicubic2d_aa(const Tensor& self, List<int64_t> output_size,
    bool align_corners, std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bicubic2d_aa(result.put(), self.get(), output_size.data(),
      output_size.size(), align_corners, detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor internal_upsample_bicubic2d_aa_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    bool align_corners, std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bicubic2d_aa_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w), grad_input.get()));
  return result;
}

/** aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_bicubic2d_aa_backward(const Tensor& grad_output,
    List<int64_t> output_size, List<int64_t> input_size, bool align_corners,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_bicubic2d_aa_backward(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float?
 *     scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor upsample_trilinear3d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, bool align_corners, std::optional<double> scales_d = {},
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_trilinear3d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), align_corners, detail::pointer(scales_d), detail::pointer(scales_h),
      detail::pointer(scales_w), out.get()));
  return result;
}

/** aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float?
 *     scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_trilinear3d(const Tensor& self, List<int64_t> output_size,
    bool align_corners, std::optional<double> scales_d = {}, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_trilinear3d(result.put(), self.get(), output_size.data(), output_size.size(),
      align_corners, detail::pointer(scales_d), detail::pointer(scales_h),
      detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
 *     SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
 *     scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor upsample_trilinear3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    bool align_corners, std::optional<double> scales_d = {}, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_trilinear3d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w),
      grad_input.get()));
  return result;
}

/** aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
 *     input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
 *     scales_w=None) -> Tensor */
inline Tensor upsample_trilinear3d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, bool align_corners, std::optional<double> scales_d = {},
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_trilinear3d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), align_corners,
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor upsample_nearest1d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_nearest1d_out(result.put(), self.get(), output_size.data(), output_size.size(),
      detail::pointer(scales), out.get()));
  return result;
}

/** aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor internal_upsample_nearest_exact1d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact1d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), detail::pointer(scales), out.get()));
  return result;
}

/** aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor */
inline Tensor upsample_nearest1d(const Tensor& self, List<int64_t> output_size,
    std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_nearest1d(result.put(), self.get(), output_size.data(), output_size.size(),
      detail::pointer(scales)));
  return result;
}

/** aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) ->
 *     Tensor */
inline Tensor internal_upsample_nearest_exact1d(const Tensor& self, List<int64_t> output_size,
    std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact1d(result.put(), self.get(), output_size.data(),
      output_size.size(), detail::pointer(scales)));
  return result;
}

/** aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
 *     SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor upsample_nearest1d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_nearest1d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales), grad_input.get()));
  return result;
}

/** aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
 *     SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor internal_upsample_nearest_exact1d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact1d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales), grad_input.get()));
  return result;
}

/** aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, float? scales=None) -> Tensor */
inline Tensor upsample_nearest1d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_upsample_nearest1d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), detail::pointer(scales)));
  return result;
}

/** aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
 *     input_size, float? scales=None) -> Tensor */
inline Tensor internal_upsample_nearest_exact1d_backward(const Tensor& grad_output,
    List<int64_t> output_size, List<int64_t> input_size, std::optional<double> scales = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact1d_backward(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales)));
  return result;
}

/** aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
 *     scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor upsample_nearest2d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest2d_out(result.put(), self.get(), output_size.data(), output_size.size(),
      detail::pointer(scales_h), detail::pointer(scales_w), out.get()));
  return result;
}

/** aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None,
 *     float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor internal_upsample_nearest_exact2d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact2d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), detail::pointer(scales_h), detail::pointer(scales_w), out.get()));
  return result;
}

/** aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
 *     scales_w=None) -> Tensor */
inline Tensor upsample_nearest2d(const Tensor& self, List<int64_t> output_size,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest2d(result.put(), self.get(), output_size.data(), output_size.size(),
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
 *     scales_w=None) -> Tensor */
inline Tensor internal_upsample_nearest_exact2d(const Tensor& self, List<int64_t> output_size,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact2d(result.put(), self.get(), output_size.data(),
      output_size.size(), detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
inline Tensor upsample_nearest2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest2d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales_h), detail::pointer(scales_w), grad_input.get()));
  return result;
}

/** aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
 *     SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
inline Tensor internal_upsample_nearest_exact2d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact2d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales_h), detail::pointer(scales_w), grad_input.get()));
  return result;
}

/** aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_nearest2d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest2d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), detail::pointer(scales_h),
      detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
 *     input_size, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_nearest_exact2d_backward(const Tensor& grad_output,
    List<int64_t> output_size, List<int64_t> input_size, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact2d_backward(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
 *     scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor upsample_nearest3d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, std::optional<double> scales_d = {},
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest3d_out(result.put(), self.get(), output_size.data(), output_size.size(),
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w), out.get()));
  return result;
}

/** aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None,
 *     float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor internal_upsample_nearest_exact3d_out(const Tensor& out, const Tensor& self,
    List<int64_t> output_size, std::optional<double> scales_d = {},
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact3d_out(result.put(), self.get(), output_size.data(),
      output_size.size(), detail::pointer(scales_d), detail::pointer(scales_h),
      detail::pointer(scales_w), out.get()));
  return result;
}

/** aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_nearest3d(const Tensor& self, List<int64_t> output_size,
    std::optional<double> scales_d = {}, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest3d(result.put(), self.get(), output_size.data(), output_size.size(),
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
 *     scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_nearest_exact3d(const Tensor& self, List<int64_t> output_size,
    std::optional<double> scales_d = {}, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact3d(result.put(), self.get(), output_size.data(),
      output_size.size(), detail::pointer(scales_d), detail::pointer(scales_h),
      detail::pointer(scales_w)));
  return result;
}

/** aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
 *     SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor upsample_nearest3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    std::optional<double> scales_d = {}, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest3d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w),
      grad_input.get()));
  return result;
}

/** aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
 *     SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
 *     Tensor(a!) grad_input) -> Tensor(a!) */
inline Tensor internal_upsample_nearest_exact3d_backward_grad_input(const Tensor& grad_input,
    const Tensor& grad_output, List<int64_t> output_size, List<int64_t> input_size,
    std::optional<double> scales_d = {}, std::optional<double> scales_h = {},
    std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact3d_backward_grad_input(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w),
      grad_input.get()));
  return result;
}

/** aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
 *     input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor upsample_nearest3d_backward(const Tensor& grad_output, List<int64_t> output_size,
    List<int64_t> input_size, std::optional<double> scales_d = {},
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_upsample_nearest3d_backward(result.put(), grad_output.get(), output_size.data(),
      output_size.size(), input_size.data(), input_size.size(), detail::pointer(scales_d),
      detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
 *     input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor */
inline Tensor internal_upsample_nearest_exact3d_backward(const Tensor& grad_output,
    List<int64_t> output_size, List<int64_t> input_size, std::optional<double> scales_d = {},
    std::optional<double> scales_h = {}, std::optional<double> scales_w = {}) {
  Tensor result{};
  check(atg_internal_upsample_nearest_exact3d_backward(result.put(), grad_output.get(),
      output_size.data(), output_size.size(), input_size.data(), input_size.size(),
      detail::pointer(scales_d), detail::pointer(scales_h), detail::pointer(scales_w)));
  return result;
}

/** aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input)
 *     -> Tensor(a!) */
inline Tensor sigmoid_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& output) {
  Tensor result{};
  check(atg_sigmoid_backward_grad_input(result.put(), grad_output.get(), output.get(),
      grad_input.get()));
  return result;
}

/** aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor */
inline Tensor sigmoid_backward(const Tensor& grad_output, const Tensor& output) {
  Tensor result{};
  check(atg_sigmoid_backward(result.put(), grad_output.get(), output.get()));
  return result;
}

/** aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!)
 *     grad_input) -> Tensor(a!) */
inline Tensor logit_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& self, std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_logit_backward_grad_input(result.put(), grad_output.get(), self.get(),
      detail::pointer(eps), grad_input.get()));
  return result;
}

/** aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor */
inline Tensor logit_backward(const Tensor& grad_output, const Tensor& self,
    std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_logit_backward(result.put(), grad_output.get(), self.get(), detail::pointer(eps)));
  return result;
}

/** aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) ->
 *     Tensor(a!) */
inline Tensor tanh_backward_grad_input(const Tensor& grad_input, const Tensor& grad_output,
    const Tensor& output) {
  Tensor result{};
  check(atg_tanh_backward_grad_input(result.put(), grad_output.get(), output.get(),
      grad_input.get()));
  return result;
}

/** aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor */
inline Tensor tanh_backward(const Tensor& grad_output, const Tensor& output) {
  Tensor result{};
  check(atg_tanh_backward(result.put(), grad_output.get(), output.get()));
  return result;
}

/** aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
 *     bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
 *     dilation=1, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor slow_conv_transpose2d_out(const Tensor& out, const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> output_padding = {}, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_slow_conv_transpose2d_out(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), dilation.data(), dilation.size(), out.get()));
  return result;
}

/** aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
 *     bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
 *     dilation=1) -> Tensor */
inline Tensor slow_conv_transpose2d(const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> output_padding = {}, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_slow_conv_transpose2d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), dilation.data(), dilation.size()));
  return result;
}

/** aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
 *     bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
 *     dilation=1, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor slow_conv_transpose3d_out(const Tensor& out, const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> output_padding = {}, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_slow_conv_transpose3d_out(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), dilation.data(), dilation.size(), out.get()));
  return result;
}

/** aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
 *     bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
 *     dilation=1) -> Tensor */
inline Tensor slow_conv_transpose3d(const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> output_padding = {}, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_slow_conv_transpose3d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      output_padding.data(), output_padding.size(), dilation.data(), dilation.size()));
  return result;
}

/** aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
 *     SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor thnn_conv2d_out(const Tensor& out, const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}) {
  Tensor result{};
  check(atg_thnn_conv2d_out(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
 *     SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor */
inline Tensor thnn_conv2d(const Tensor& self, const Tensor& weight, List<int64_t> kernel_size,
    Optional<Tensor> bias = {}, List<int64_t> stride = {}, List<int64_t> padding = {}) {
  Tensor result{};
  check(atg_thnn_conv2d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(),
      padding.size()));
  return result;
}

/** aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
 *     SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor */
inline Tensor conv_depthwise3d(const Tensor& self, const Tensor& weight, List<int64_t> kernel_size,
    Optional<Tensor> bias, List<int64_t> stride, List<int64_t> padding, List<int64_t> dilation) {
  Tensor result{};
  check(atg_conv_depthwise3d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size()));
  return result;
}

/** aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
 *     SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor slow_conv3d_out(const Tensor& out, const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}) {
  Tensor result{};
  check(atg_slow_conv3d_out(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      out.get()));
  return result;
}

/** aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
 *     SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor */
inline Tensor slow_conv3d(const Tensor& self, const Tensor& weight, List<int64_t> kernel_size,
    Optional<Tensor> bias = {}, List<int64_t> stride = {}, List<int64_t> padding = {}) {
  Tensor result{};
  check(atg_slow_conv3d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(),
      padding.size()));
  return result;
}

/** aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
 *     bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!) */
inline Tensor slow_conv3d_forward_output(const Tensor& output, const Tensor& self,
    const Tensor& weight, List<int64_t> kernel_size, Optional<Tensor> bias, List<int64_t> stride,
    List<int64_t> padding) {
  Tensor result{};
  check(atg_slow_conv3d_forward_output(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      output.get()));
  return result;
}

/** aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
 *     SymInt[3] stride, SymInt[3] padding) -> Tensor */
inline Tensor slow_conv3d_forward(const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias, List<int64_t> stride, List<int64_t> padding) {
  Tensor result{};
  check(atg_slow_conv3d_forward(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(),
      padding.size()));
  return result;
}

/** aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
 *     SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor */
inline Tensor slow_conv_dilated2d(const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_slow_conv_dilated2d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size()));
  return result;
}

/** aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
 *     SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor */
inline Tensor slow_conv_dilated3d(const Tensor& self, const Tensor& weight,
    List<int64_t> kernel_size, Optional<Tensor> bias = {}, List<int64_t> stride = {},
    List<int64_t> padding = {}, List<int64_t> dilation = {}) {
  Tensor result{};
  check(atg_slow_conv_dilated3d(result.put(), self.get(), weight.get(), kernel_size.data(),
      kernel_size.size(), bias.get(), stride.data(), stride.size(), padding.data(), padding.size(),
      dilation.data(), dilation.size()));
  return result;
}

/** aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2]
 *     padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor col2im_out(const Tensor& out, const Tensor& self, List<int64_t> output_size,
    List<int64_t> kernel_size, List<int64_t> dilation, List<int64_t> padding,
    List<int64_t> stride) {
  Tensor result{};
  check(atg_col2im_out(result.put(), self.get(), output_size.data(), output_size.size(),
      kernel_size.data(), kernel_size.size(), dilation.data(), dilation.size(), padding.data(),
      padding.size(), stride.data(), stride.size(), out.get()));
  return result;
}

/** aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2]
 *     padding, int[2] stride) -> Tensor */
inline Tensor col2im(const Tensor& self, List<int64_t> output_size, List<int64_t> kernel_size,
    List<int64_t> dilation, List<int64_t> padding, List<int64_t> stride) {
  Tensor result{};
  check(atg_col2im(result.put(), self.get(), output_size.data(), output_size.size(),
      kernel_size.data(), kernel_size.size(), dilation.data(), dilation.size(), padding.data(),
      padding.size(), stride.data(), stride.size()));
  return result;
}

/** aten::column_stack(Tensor[] tensors) -> Tensor */
inline Tensor column_stack(List<Tensor> tensors) {
  Tensor result{};
  check(atg_column_stack(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor column_stack_out(const Tensor& out, List<Tensor> tensors) {
  Tensor result{};
  check(atg_column_stack_out(result.put(), detail::handles(tensors), tensors.size(), out.get()));
  return result;
}

/** aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2]
 *     stride, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor im2col_out(const Tensor& out, const Tensor& self, List<int64_t> kernel_size,
    List<int64_t> dilation, List<int64_t> padding, List<int64_t> stride) {
  Tensor result{};
  check(atg_im2col_out(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      dilation.data(), dilation.size(), padding.data(), padding.size(), stride.data(),
      stride.size(), out.get()));
  return result;
}

/** aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) ->
 *     Tensor */
inline Tensor im2col(const Tensor& self, List<int64_t> kernel_size, List<int64_t> dilation,
    List<int64_t> padding, List<int64_t> stride) {
  Tensor result{};
  check(atg_im2col(result.put(), self.get(), kernel_size.data(), kernel_size.size(),
      dilation.data(), dilation.size(), padding.data(), padding.size(), stride.data(),
      stride.size()));
  return result;
}

/** aten::isfinite(Tensor self) -> Tensor */
inline Tensor isfinite(const Tensor& self) {
  Tensor result{};
  check(atg_isfinite(result.put(), self.get()));
  return result;
}

/** aten::isinf(Tensor self) -> Tensor */
inline Tensor isinf(const Tensor& self) {
  Tensor result{};
  check(atg_isinf(result.put(), self.get()));
  return result;
}

/** aten::isposinf(Tensor self) -> Tensor */
inline Tensor isposinf(const Tensor& self) {
  Tensor result{};
  check(atg_isposinf(result.put(), self.get()));
  return result;
}

/** aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor isposinf_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_isposinf_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::isneginf(Tensor self) -> Tensor */
inline Tensor isneginf(const Tensor& self) {
  Tensor result{};
  check(atg_isneginf(result.put(), self.get()));
  return result;
}

/** aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor isneginf_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_isneginf_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_entr(Tensor self) -> Tensor */
inline Tensor special_entr(const Tensor& self) {
  Tensor result{};
  check(atg_special_entr(result.put(), self.get()));
  return result;
}

/** aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_entr_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_entr_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_ndtri(Tensor self) -> Tensor */
inline Tensor special_ndtri(const Tensor& self) {
  Tensor result{};
  check(atg_special_ndtri(result.put(), self.get()));
  return result;
}

/** aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_ndtri_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_ndtri_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_log_ndtr(Tensor self) -> Tensor */
inline Tensor special_log_ndtr(const Tensor& self) {
  Tensor result{};
  check(atg_special_log_ndtr(result.put(), self.get()));
  return result;
}

/** aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_log_ndtr_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_log_ndtr_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_expm1(Tensor self) -> Tensor */
inline Tensor special_expm1(const Tensor& self) {
  Tensor result{};
  check(atg_special_expm1(result.put(), self.get()));
  return result;
}

/** aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_expm1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_expm1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_exp2(Tensor self) -> Tensor */
inline Tensor special_exp2(const Tensor& self) {
  Tensor result{};
  check(atg_special_exp2(result.put(), self.get()));
  return result;
}

/** aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_exp2_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_exp2_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_psi(Tensor self) -> Tensor */
inline Tensor special_psi(const Tensor& self) {
  Tensor result{};
  check(atg_special_psi(result.put(), self.get()));
  return result;
}

/** aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_psi_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_psi_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_digamma(Tensor self) -> Tensor */
inline Tensor special_digamma(const Tensor& self) {
  Tensor result{};
  check(atg_special_digamma(result.put(), self.get()));
  return result;
}

/** aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_digamma_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_digamma_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_gammaln(Tensor self) -> Tensor */
inline Tensor special_gammaln(const Tensor& self) {
  Tensor result{};
  check(atg_special_gammaln(result.put(), self.get()));
  return result;
}

/** aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_gammaln_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_gammaln_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_erf(Tensor self) -> Tensor */
inline Tensor special_erf(const Tensor& self) {
  Tensor result{};
  check(atg_special_erf(result.put(), self.get()));
  return result;
}

/** aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_erf_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_erf_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_erfc(Tensor self) -> Tensor */
inline Tensor special_erfc(const Tensor& self) {
  Tensor result{};
  check(atg_special_erfc(result.put(), self.get()));
  return result;
}

/** aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_erfc_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_erfc_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_erfcx(Tensor self) -> Tensor */
inline Tensor special_erfcx(const Tensor& self) {
  Tensor result{};
  check(atg_special_erfcx(result.put(), self.get()));
  return result;
}

/** aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_erfcx_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_erfcx_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_erfinv(Tensor self) -> Tensor */
inline Tensor special_erfinv(const Tensor& self) {
  Tensor result{};
  check(atg_special_erfinv(result.put(), self.get()));
  return result;
}

/** aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_erfinv_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_erfinv_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_ndtr(Tensor self) -> Tensor */
inline Tensor special_ndtr(const Tensor& self) {
  Tensor result{};
  check(atg_special_ndtr(result.put(), self.get()));
  return result;
}

/** aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_ndtr_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_ndtr_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_xlog1py(Tensor self, Tensor other) -> Tensor */
inline Tensor special_xlog1py(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_xlog1py(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor */
inline Tensor special_xlog1py_self_scalar(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_xlog1py_self_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor special_xlog1py_other_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_special_xlog1py_other_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_xlog1py_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_xlog1py_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_xlog1py_self_scalar_out(const Tensor& out, const Scalar& self,
    const Tensor& other) {
  Tensor result{};
  check(atg_special_xlog1py_self_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_xlog1py_other_scalar_out(const Tensor& out, const Tensor& self,
    const Scalar& other) {
  Tensor result{};
  check(atg_special_xlog1py_other_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_xlogy(Tensor self, Tensor other) -> Tensor */
inline Tensor special_xlogy(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_xlogy(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor */
inline Tensor special_xlogy_self_scalar(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_xlogy_self_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor special_xlogy_other_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_special_xlogy_other_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_xlogy_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_xlogy_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor special_xlogy_self_scalar_out(const Tensor& out, const Scalar& self,
    const Tensor& other) {
  Tensor result{};
  check(atg_special_xlogy_self_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor special_xlogy_other_scalar_out(const Tensor& out, const Tensor& self,
    const Scalar& other) {
  Tensor result{};
  check(atg_special_xlogy_other_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_zeta(Tensor self, Tensor other) -> Tensor */
inline Tensor special_zeta(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_zeta(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor */
inline Tensor special_zeta_self_scalar(const Scalar& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_zeta_self_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor */
inline Tensor special_zeta_other_scalar(const Tensor& self, const Scalar& other) {
  Tensor result{};
  check(atg_special_zeta_other_scalar(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_zeta_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_zeta_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor special_zeta_self_scalar_out(const Tensor& out, const Scalar& self,
    const Tensor& other) {
  Tensor result{};
  check(atg_special_zeta_self_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor special_zeta_other_scalar_out(const Tensor& out, const Tensor& self,
    const Scalar& other) {
  Tensor result{};
  check(atg_special_zeta_other_scalar_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_i0(Tensor self) -> Tensor */
inline Tensor special_i0(const Tensor& self) {
  Tensor result{};
  check(atg_special_i0(result.put(), self.get()));
  return result;
}

/** aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_i0_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_i0_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_i0e(Tensor self) -> Tensor */
inline Tensor special_i0e(const Tensor& self) {
  Tensor result{};
  check(atg_special_i0e(result.put(), self.get()));
  return result;
}

/** aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_i0e_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_i0e_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_i1(Tensor self) -> Tensor */
inline Tensor special_i1(const Tensor& self) {
  Tensor result{};
  check(atg_special_i1(result.put(), self.get()));
  return result;
}

/** aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_i1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_i1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_i1e(Tensor self) -> Tensor */
inline Tensor special_i1e(const Tensor& self) {
  Tensor result{};
  check(atg_special_i1e(result.put(), self.get()));
  return result;
}

/** aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_i1e_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_i1e_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_logit(Tensor self, float? eps=None) -> Tensor */
inline Tensor special_logit(const Tensor& self, std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_special_logit(result.put(), self.get(), detail::pointer(eps)));
  return result;
}

/** aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_logit_out(const Tensor& out, const Tensor& self,
    std::optional<double> eps = {}) {
  Tensor result{};
  check(atg_special_logit_out(result.put(), self.get(), detail::pointer(eps), out.get()));
  return result;
}

/** aten::special_polygamma(int n, Tensor self) -> Tensor */
inline Tensor special_polygamma(int64_t n, const Tensor& self) {
  Tensor result{};
  check(atg_special_polygamma(result.put(), n, self.get()));
  return result;
}

/** aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_polygamma_out(const Tensor& out, int64_t n, const Tensor& self) {
  Tensor result{};
  check(atg_special_polygamma_out(result.put(), n, self.get(), out.get()));
  return result;
}

/** aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor */
inline Tensor special_logsumexp(const Tensor& self, List<int64_t> dim, bool keepdim = false) {
  Tensor result{};
  check(atg_special_logsumexp(result.put(), self.get(), dim.data(), dim.size(), keepdim));
  return result;
}

/** aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_logsumexp_out(const Tensor& out, const Tensor& self, List<int64_t> dim,
    bool keepdim = false) {
  Tensor result{};
  check(atg_special_logsumexp_out(result.put(), self.get(), dim.data(), dim.size(), keepdim,
      out.get()));
  return result;
}

/** aten::special_expit(Tensor self) -> Tensor */
inline Tensor special_expit(const Tensor& self) {
  Tensor result{};
  check(atg_special_expit(result.put(), self.get()));
  return result;
}

/** aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_expit_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_expit_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_sinc(Tensor self) -> Tensor */
inline Tensor special_sinc(const Tensor& self) {
  Tensor result{};
  check(atg_special_sinc(result.put(), self.get()));
  return result;
}

/** aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_sinc_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_sinc_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_round(Tensor self, *, int decimals=0) -> Tensor */
inline Tensor special_round(const Tensor& self, int64_t decimals = 0) {
  Tensor result{};
  check(atg_special_round(result.put(), self.get(), decimals));
  return result;
}

/** aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_round_out(const Tensor& out, const Tensor& self, int64_t decimals = 0) {
  Tensor result{};
  check(atg_special_round_out(result.put(), self.get(), decimals, out.get()));
  return result;
}

/** aten::special_log1p(Tensor self) -> Tensor */
inline Tensor special_log1p(const Tensor& self) {
  Tensor result{};
  check(atg_special_log1p(result.put(), self.get()));
  return result;
}

/** aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_log1p_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_log1p_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor */
inline Tensor special_log_softmax(const Tensor& self, int64_t dim,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_special_log_softmax(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_gammainc_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_gammainc_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_gammainc(Tensor self, Tensor other) -> Tensor */
inline Tensor special_gammainc(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_gammainc(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_gammaincc_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_gammaincc_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::special_gammaincc(Tensor self, Tensor other) -> Tensor */
inline Tensor special_gammaincc(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_special_gammaincc(result.put(), self.get(), other.get()));
  return result;
}

/** aten::special_multigammaln(Tensor self, int p) -> Tensor */
inline Tensor special_multigammaln(const Tensor& self, int64_t p) {
  Tensor result{};
  check(atg_special_multigammaln(result.put(), self.get(), p));
  return result;
}

/** aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_multigammaln_out(const Tensor& out, const Tensor& self, int64_t p) {
  Tensor result{};
  check(atg_special_multigammaln_out(result.put(), self.get(), p, out.get()));
  return result;
}

/** aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor */
inline Tensor special_softmax(const Tensor& self, int64_t dim, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_special_softmax(result.put(), self.get(), dim, detail::constant(dtype)));
  return result;
}

/** aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
inline Tensor fft_fft(const Tensor& self, std::optional<int64_t> n = {}, int64_t dim = -1,
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_fft(result.put(), self.get(), detail::pointer(n), dim, norm.get()));
  return result;
}

/** aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor fft_fft_out(const Tensor& out, const Tensor& self, std::optional<int64_t> n = {},
    int64_t dim = -1, Text norm = {}) {
  Tensor result{};
  check(atg_fft_fft_out(result.put(), self.get(), detail::pointer(n), dim, norm.get(), out.get()));
  return result;
}

/** aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
inline Tensor fft_ifft(const Tensor& self, std::optional<int64_t> n = {}, int64_t dim = -1,
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_ifft(result.put(), self.get(), detail::pointer(n), dim, norm.get()));
  return result;
}

/** aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor fft_ifft_out(const Tensor& out, const Tensor& self, std::optional<int64_t> n = {},
    int64_t dim = -1, Text norm = {}) {
  Tensor result{};
  check(atg_fft_ifft_out(result.put(), self.get(), detail::pointer(n), dim, norm.get(), out.get()));
  return result;
}

/** aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
inline Tensor fft_rfft(const Tensor& self, std::optional<int64_t> n = {}, int64_t dim = -1,
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_rfft(result.put(), self.get(), detail::pointer(n), dim, norm.get()));
  return result;
}

/** aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor fft_rfft_out(const Tensor& out, const Tensor& self, std::optional<int64_t> n = {},
    int64_t dim = -1, Text norm = {}) {
  Tensor result{};
  check(atg_fft_rfft_out(result.put(), self.get(), detail::pointer(n), dim, norm.get(), out.get()));
  return result;
}

/** aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
inline Tensor fft_irfft(const Tensor& self, std::optional<int64_t> n = {}, int64_t dim = -1,
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_irfft(result.put(), self.get(), detail::pointer(n), dim, norm.get()));
  return result;
}

/** aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor fft_irfft_out(const Tensor& out, const Tensor& self, std::optional<int64_t> n = {},
    int64_t dim = -1, Text norm = {}) {
  Tensor result{};
  check(atg_fft_irfft_out(result.put(), self.get(), detail::pointer(n), dim, norm.get(),
      out.get()));
  return result;
}

/** aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
inline Tensor fft_hfft(const Tensor& self, std::optional<int64_t> n = {}, int64_t dim = -1,
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_hfft(result.put(), self.get(), detail::pointer(n), dim, norm.get()));
  return result;
}

/** aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor fft_hfft_out(const Tensor& out, const Tensor& self, std::optional<int64_t> n = {},
    int64_t dim = -1, Text norm = {}) {
  Tensor result{};
  check(atg_fft_hfft_out(result.put(), self.get(), detail::pointer(n), dim, norm.get(), out.get()));
  return result;
}

/** aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor */
inline Tensor fft_ihfft(const Tensor& self, std::optional<int64_t> n = {}, int64_t dim = -1,
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_ihfft(result.put(), self.get(), detail::pointer(n), dim, norm.get()));
  return result;
}

/** aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor fft_ihfft_out(const Tensor& out, const Tensor& self, std::optional<int64_t> n = {},
    int64_t dim = -1, Text norm = {}) {
  Tensor result{};
  check(atg_fft_ihfft_out(result.put(), self.get(), detail::pointer(n), dim, norm.get(),
      out.get()));
  return result;
}

/** aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
inline Tensor fft_fft2(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_fft2(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_fft2_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_fft2_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
inline Tensor fft_ifft2(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_ifft2(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_ifft2_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_ifft2_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
inline Tensor fft_rfft2(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_rfft2(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_rfft2_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_rfft2_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 *     */
inline Tensor fft_irfft2(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_irfft2(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_irfft2_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_irfft2_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor */
inline Tensor fft_hfft2(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_hfft2(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_hfft2_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_hfft2_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
 *     */
inline Tensor fft_ihfft2(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_ihfft2(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_ihfft2_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_ihfft2_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
inline Tensor fft_fftn(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_fftn(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_fftn_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_fftn_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
inline Tensor fft_ifftn(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_ifftn(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_ifftn_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_ifftn_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
inline Tensor fft_rfftn(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_rfftn(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_rfftn_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_rfftn_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
inline Tensor fft_irfftn(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_irfftn(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_irfftn_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_irfftn_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
inline Tensor fft_hfftn(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_hfftn(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_hfftn_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_hfftn_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor */
inline Tensor fft_ihfftn(const Tensor& self, List<int64_t> s = {}, List<int64_t> dim = {},
    Text norm = {}) {
  Tensor result{};
  check(atg_fft_ihfftn(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get()));
  return result;
}

/** aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_ihfftn_out(const Tensor& out, const Tensor& self, List<int64_t> s = {},
    List<int64_t> dim = {}, Text norm = {}) {
  Tensor result{};
  check(atg_fft_ihfftn_out(result.put(), self.get(), s.data(), s.size(), dim.data(), dim.size(),
      norm.get(), out.get()));
  return result;
}

/** aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor fft_fftfreq(int64_t n, double d = 1.0, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_fft_fftfreq(result.put(), n, d, detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_fftfreq_out(const Tensor& out, int64_t n, double d = 1.0) {
  Tensor result{};
  check(atg_fft_fftfreq_out(result.put(), n, d, out.get()));
  return result;
}

/** aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
 *     device=None, bool? pin_memory=None) -> Tensor */
inline Tensor fft_rfftfreq(int64_t n, double d = 1.0, std::optional<Dtype> dtype = {},
    std::optional<Layout> layout = {}, std::optional<Device> device = {},
    std::optional<bool> pin_memory = {}) {
  Tensor result{};
  check(atg_fft_rfftfreq(result.put(), n, d, detail::constant(dtype), detail::constant(layout),
      detail::constant(device), detail::pointer(pin_memory)));
  return result;
}

/** aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor fft_rfftfreq_out(const Tensor& out, int64_t n, double d = 1.0) {
  Tensor result{};
  check(atg_fft_rfftfreq_out(result.put(), n, d, out.get()));
  return result;
}

/** aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor */
inline Tensor fft_fftshift(const Tensor& self, List<int64_t> dim = {}) {
  Tensor result{};
  check(atg_fft_fftshift(result.put(), self.get(), dim.data(), dim.size()));
  return result;
}

/** aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor */
inline Tensor fft_ifftshift(const Tensor& self, List<int64_t> dim = {}) {
  Tensor result{};
  check(atg_fft_ifftshift(result.put(), self.get(), dim.data(), dim.size()));
  return result;
}

/** aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor
 *     L, Tensor info) */
inline std::tuple<Tensor, Tensor> linalg_cholesky_ex(const Tensor& self, bool upper = false,
    bool check_errors = false) {
  Tensor result_L{};
  Tensor result_info{};
  check(atg_linalg_cholesky_ex(result_L.put(), result_info.put(), self.get(), upper, check_errors));
  return detail::move_into_tuple(result_L, result_info);
}

/** aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!)
 *     L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info) */
inline std::tuple<Tensor, Tensor> linalg_cholesky_ex_l(const Tensor& L, const Tensor& info,
    const Tensor& self, bool upper = false, bool check_errors = false) {
  Tensor result_L{};
  Tensor result_info{};
  check(atg_linalg_cholesky_ex_l(result_L.put(), result_info.put(), self.get(), upper, check_errors,
      L.get(), info.get()));
  return detail::move_into_tuple(result_L, result_info);
}

/** aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor */
inline Tensor linalg_cholesky(const Tensor& self, bool upper = false) {
  Tensor result{};
  check(atg_linalg_cholesky(result.put(), self.get(), upper));
  return result;
}

/** aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_cholesky_out(const Tensor& out, const Tensor& self, bool upper = false) {
  Tensor result{};
  check(atg_linalg_cholesky_out(result.put(), self.get(), upper, out.get()));
  return result;
}

/** aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor */
inline Tensor linalg_cross(const Tensor& self, const Tensor& other, int64_t dim = -1) {
  Tensor result{};
  check(atg_linalg_cross(result.put(), self.get(), other.get(), dim));
  return result;
}

/** aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor linalg_cross_out(const Tensor& out, const Tensor& self, const Tensor& other,
    int64_t dim = -1) {
  Tensor result{};
  check(atg_linalg_cross_out(result.put(), self.get(), other.get(), dim, out.get()));
  return result;
}

/** aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots) */
inline std::tuple<Tensor, Tensor> linalg_lu_factor(const Tensor& A, bool pivot = true) {
  Tensor result_LU{};
  Tensor result_pivots{};
  check(atg_linalg_lu_factor(result_LU.put(), result_pivots.put(), A.get(), pivot));
  return detail::move_into_tuple(result_LU, result_pivots);
}

/** aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) ->
 *     (Tensor(a!) LU, Tensor(b!) pivots) */
inline std::tuple<Tensor, Tensor> linalg_lu_factor_out(const Tensor& LU, const Tensor& pivots,
    const Tensor& A, bool pivot = true) {
  Tensor result_LU{};
  Tensor result_pivots{};
  check(atg_linalg_lu_factor_out(result_LU.put(), result_pivots.put(), A.get(), pivot, LU.get(),
      pivots.get()));
  return detail::move_into_tuple(result_LU, result_pivots);
}

/** aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU,
 *     Tensor pivots, Tensor info) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_lu_factor_ex(const Tensor& A, bool pivot = true,
    bool check_errors = false) {
  Tensor result_LU{};
  Tensor result_pivots{};
  Tensor result_info{};
  check(atg_linalg_lu_factor_ex(result_LU.put(), result_pivots.put(), result_info.put(), A.get(),
      pivot, check_errors));
  return detail::move_into_tuple(result_LU, result_pivots, result_info);
}

/** aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!)
 *     LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!)
 *     info) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_lu_factor_ex_out(const Tensor& LU,
    const Tensor& pivots, const Tensor& info, const Tensor& A, bool pivot = true,
    bool check_errors = false) {
  Tensor result_LU{};
  Tensor result_pivots{};
  Tensor result_info{};
  check(atg_linalg_lu_factor_ex_out(result_LU.put(), result_pivots.put(), result_info.put(),
      A.get(), pivot, check_errors, LU.get(), pivots.get(), info.get()));
  return detail::move_into_tuple(result_LU, result_pivots, result_info);
}

/** aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_lu(const Tensor& A, bool pivot = true) {
  Tensor result_P{};
  Tensor result_L{};
  Tensor result_U{};
  check(atg_linalg_lu(result_P.put(), result_L.put(), result_U.put(), A.get(), pivot));
  return detail::move_into_tuple(result_P, result_L, result_U);
}

/** aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) ->
 *     (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_lu_out(const Tensor& P, const Tensor& L,
    const Tensor& U, const Tensor& A, bool pivot = true) {
  Tensor result_P{};
  Tensor result_L{};
  Tensor result_U{};
  check(atg_linalg_lu_out(result_P.put(), result_L.put(), result_U.put(), A.get(), pivot, P.get(),
      L.get(), U.get()));
  return detail::move_into_tuple(result_P, result_L, result_U);
}

/** aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False)
 *     -> Tensor */
inline Tensor linalg_lu_solve(const Tensor& LU, const Tensor& pivots, const Tensor& B,
    bool left = true, bool adjoint = false) {
  Tensor result{};
  check(atg_linalg_lu_solve(result.put(), LU.get(), pivots.get(), B.get(), left, adjoint));
  return result;
}

/** aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
 *     adjoint=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_lu_solve_out(const Tensor& out, const Tensor& LU, const Tensor& pivots,
    const Tensor& B, bool left = true, bool adjoint = false) {
  Tensor result{};
  check(atg_linalg_lu_solve_out(result.put(), LU.get(), pivots.get(), B.get(), left, adjoint,
      out.get()));
  return result;
}

/** aten::linalg_det(Tensor A) -> Tensor */
inline Tensor linalg_det(const Tensor& A) {
  Tensor result{};
  check(atg_linalg_det(result.put(), A.get()));
  return result;
}

/** aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_det_out(const Tensor& out, const Tensor& A) {
  Tensor result{};
  check(atg_linalg_det_out(result.put(), A.get(), out.get()));
  return result;
}

/** aten::det(Tensor self) -> Tensor */
inline Tensor det(const Tensor& self) {
  Tensor result{};
  check(atg_det(result.put(), self.get()));
  return result;
}

/** aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) ->
 *     (Tensor LD, Tensor pivots, Tensor info) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_ldl_factor_ex(const Tensor& self,
    bool hermitian = false, bool check_errors = false) {
  Tensor result_LD{};
  Tensor result_pivots{};
  Tensor result_info{};
  check(atg_linalg_ldl_factor_ex(result_LD.put(), result_pivots.put(), result_info.put(),
      self.get(), hermitian, check_errors));
  return detail::move_into_tuple(result_LD, result_pivots, result_info);
}

/** aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False,
 *     Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots,
 *     Tensor(c!) info) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_ldl_factor_ex_out(const Tensor& LD,
    const Tensor& pivots, const Tensor& info, const Tensor& self, bool hermitian = false,
    bool check_errors = false) {
  Tensor result_LD{};
  Tensor result_pivots{};
  Tensor result_info{};
  check(atg_linalg_ldl_factor_ex_out(result_LD.put(), result_pivots.put(), result_info.put(),
      self.get(), hermitian, check_errors, LD.get(), pivots.get(), info.get()));
  return detail::move_into_tuple(result_LD, result_pivots, result_info);
}

/** aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots) */
inline std::tuple<Tensor, Tensor> linalg_ldl_factor(const Tensor& self, bool hermitian = false) {
  Tensor result_LD{};
  Tensor result_pivots{};
  check(atg_linalg_ldl_factor(result_LD.put(), result_pivots.put(), self.get(), hermitian));
  return detail::move_into_tuple(result_LD, result_pivots);
}

/** aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!)
 *     pivots) -> (Tensor(a!) LD, Tensor(b!) pivots) */
inline std::tuple<Tensor, Tensor> linalg_ldl_factor_out(const Tensor& LD, const Tensor& pivots,
    const Tensor& self, bool hermitian = false) {
  Tensor result_LD{};
  Tensor result_pivots{};
  check(atg_linalg_ldl_factor_out(result_LD.put(), result_pivots.put(), self.get(), hermitian,
      LD.get(), pivots.get()));
  return detail::move_into_tuple(result_LD, result_pivots);
}

/** aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor */
inline Tensor linalg_ldl_solve(const Tensor& LD, const Tensor& pivots, const Tensor& B,
    bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_ldl_solve(result.put(), LD.get(), pivots.get(), B.get(), hermitian));
  return result;
}

/** aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_ldl_solve_out(const Tensor& out, const Tensor& LD, const Tensor& pivots,
    const Tensor& B, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_ldl_solve_out(result.put(), LD.get(), pivots.get(), B.get(), hermitian,
      out.get()));
  return result;
}

/** aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor
 *     solution, Tensor residuals, Tensor rank, Tensor singular_values) */
inline std::tuple<Tensor, Tensor, Tensor, Tensor> linalg_lstsq(const Tensor& self, const Tensor& b,
    std::optional<double> rcond = {}, Text driver = {}) {
  Tensor result_solution{};
  Tensor result_residuals{};
  Tensor result_rank{};
  Tensor result_singular_values{};
  check(atg_linalg_lstsq(result_solution.put(), result_residuals.put(), result_rank.put(),
      result_singular_values.put(), self.get(), b.get(), detail::pointer(rcond), driver.get()));
  return detail::move_into_tuple(result_solution, result_residuals, result_rank,
      result_singular_values);
}

/** aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!)
 *     solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!)
 *     solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) */
inline std::tuple<Tensor, Tensor, Tensor, Tensor> linalg_lstsq_out(const Tensor& solution,
    const Tensor& residuals, const Tensor& rank, const Tensor& singular_values, const Tensor& self,
    const Tensor& b, std::optional<double> rcond = {}, Text driver = {}) {
  Tensor result_solution{};
  Tensor result_residuals{};
  Tensor result_rank{};
  Tensor result_singular_values{};
  check(atg_linalg_lstsq_out(result_solution.put(), result_residuals.put(), result_rank.put(),
      result_singular_values.put(), self.get(), b.get(), detail::pointer(rcond), driver.get(),
      solution.get(), residuals.get(), rank.get(), singular_values.get()));
  return detail::move_into_tuple(result_solution, result_residuals, result_rank,
      result_singular_values);
}

/** aten::linalg_matmul(Tensor self, Tensor other) -> Tensor */
inline Tensor linalg_matmul(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_linalg_matmul(result.put(), self.get(), other.get()));
  return result;
}

/** aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matmul_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_linalg_matmul_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor */
inline Tensor linalg_vecdot(const Tensor& x, const Tensor& y, int64_t dim = -1) {
  Tensor result{};
  check(atg_linalg_vecdot(result.put(), x.get(), y.get(), dim));
  return result;
}

/** aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_vecdot_out(const Tensor& out, const Tensor& x, const Tensor& y,
    int64_t dim = -1) {
  Tensor result{};
  check(atg_linalg_vecdot_out(result.put(), x.get(), y.get(), dim, out.get()));
  return result;
}

/** aten::linalg_matrix_exp(Tensor self) -> Tensor */
inline Tensor linalg_matrix_exp(const Tensor& self) {
  Tensor result{};
  check(atg_linalg_matrix_exp(result.put(), self.get()));
  return result;
}

/** aten::linalg_matrix_sqrth(Tensor self) -> Tensor */
inline Tensor linalg_matrix_sqrth(const Tensor& self) {
  Tensor result{};
  check(atg_linalg_matrix_sqrth(result.put(), self.get()));
  return result;
}

/** aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet) */
inline std::tuple<Tensor, Tensor> linalg_slogdet(const Tensor& A) {
  Tensor result_sign{};
  Tensor result_logabsdet{};
  check(atg_linalg_slogdet(result_sign.put(), result_logabsdet.put(), A.get()));
  return detail::move_into_tuple(result_sign, result_logabsdet);
}

/** aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!)
 *     sign, Tensor(b!) logabsdet) */
inline std::tuple<Tensor, Tensor> linalg_slogdet_out(const Tensor& sign, const Tensor& logabsdet,
    const Tensor& A) {
  Tensor result_sign{};
  Tensor result_logabsdet{};
  check(atg_linalg_slogdet_out(result_sign.put(), result_logabsdet.put(), A.get(), sign.get(),
      logabsdet.get()));
  return detail::move_into_tuple(result_sign, result_logabsdet);
}

/** aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet) */
inline std::tuple<Tensor, Tensor> slogdet(const Tensor& self) {
  Tensor result_sign{};
  Tensor result_logabsdet{};
  check(atg_slogdet(result_sign.put(), result_logabsdet.put(), self.get()));
  return detail::move_into_tuple(result_sign, result_logabsdet);
}

/** aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign,
 *     Tensor(b!) logabsdet) */
inline std::tuple<Tensor, Tensor> slogdet_out(const Tensor& sign, const Tensor& logabsdet,
    const Tensor& self) {
  Tensor result_sign{};
  Tensor result_logabsdet{};
  check(atg_slogdet_out(result_sign.put(), result_logabsdet.put(), self.get(), sign.get(),
      logabsdet.get()));
  return detail::move_into_tuple(result_sign, result_logabsdet);
}

/** aten::logdet(Tensor self) -> Tensor */
inline Tensor logdet(const Tensor& self) {
  Tensor result{};
  check(atg_logdet(result.put(), self.get()));
  return result;
}

/** aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors) */
inline std::tuple<Tensor, Tensor> linalg_eig(const Tensor& self) {
  Tensor result_eigenvalues{};
  Tensor result_eigenvectors{};
  check(atg_linalg_eig(result_eigenvalues.put(), result_eigenvectors.put(), self.get()));
  return detail::move_into_tuple(result_eigenvalues, result_eigenvectors);
}

/** aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) ->
 *     (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) */
inline std::tuple<Tensor, Tensor> linalg_eig_out(const Tensor& eigenvalues,
    const Tensor& eigenvectors, const Tensor& self) {
  Tensor result_eigenvalues{};
  Tensor result_eigenvectors{};
  check(atg_linalg_eig_out(result_eigenvalues.put(), result_eigenvectors.put(), self.get(),
      eigenvalues.get(), eigenvectors.get()));
  return detail::move_into_tuple(result_eigenvalues, result_eigenvectors);
}

/** aten::linalg_eigvals(Tensor self) -> Tensor */
inline Tensor linalg_eigvals(const Tensor& self) {
  Tensor result{};
  check(atg_linalg_eigvals(result.put(), self.get()));
  return result;
}

/** aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_eigvals_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_linalg_eigvals_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors) */
inline std::tuple<Tensor, Tensor> linalg_eigh(const Tensor& self, Text UPLO = "L") {
  Tensor result_eigenvalues{};
  Tensor result_eigenvectors{};
  check(atg_linalg_eigh(result_eigenvalues.put(), result_eigenvectors.put(), self.get(),
      UPLO.get()));
  return detail::move_into_tuple(result_eigenvalues, result_eigenvectors);
}

/** aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs)
 *     -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) */
inline std::tuple<Tensor, Tensor> linalg_eigh_eigvals(const Tensor& eigvals, const Tensor& eigvecs,
    const Tensor& self, Text UPLO = "L") {
  Tensor result_eigenvalues{};
  Tensor result_eigenvectors{};
  check(atg_linalg_eigh_eigvals(result_eigenvalues.put(), result_eigenvectors.put(), self.get(),
      UPLO.get(), eigvals.get(), eigvecs.get()));
  return detail::move_into_tuple(result_eigenvalues, result_eigenvectors);
}

/** aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor */
inline Tensor linalg_eigvalsh(const Tensor& self, Text UPLO = "L") {
  Tensor result{};
  check(atg_linalg_eigvalsh(result.put(), self.get(), UPLO.get()));
  return result;
}

/** aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_eigvalsh_out(const Tensor& out, const Tensor& self, Text UPLO = "L") {
  Tensor result{};
  check(atg_linalg_eigvalsh_out(result.put(), self.get(), UPLO.get(), out.get()));
  return result;
}

/** aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor */
inline Tensor linalg_householder_product(const Tensor& input, const Tensor& tau) {
  Tensor result{};
  check(atg_linalg_householder_product(result.put(), input.get(), tau.get()));
  return result;
}

/** aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)
 *     */
inline Tensor linalg_householder_product_out(const Tensor& out, const Tensor& input,
    const Tensor& tau) {
  Tensor result{};
  check(atg_linalg_householder_product_out(result.put(), input.get(), tau.get(), out.get()));
  return result;
}

/** aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info) */
inline std::tuple<Tensor, Tensor> linalg_inv_ex(const Tensor& A, bool check_errors = false) {
  Tensor result_inverse{};
  Tensor result_info{};
  check(atg_linalg_inv_ex(result_inverse.put(), result_info.put(), A.get(), check_errors));
  return detail::move_into_tuple(result_inverse, result_info);
}

/** aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!)
 *     info) -> (Tensor(a!) inverse, Tensor(b!) info) */
inline std::tuple<Tensor, Tensor> linalg_inv_ex_inverse(const Tensor& inverse, const Tensor& info,
    const Tensor& A, bool check_errors = false) {
  Tensor result_inverse{};
  Tensor result_info{};
  check(atg_linalg_inv_ex_inverse(result_inverse.put(), result_info.put(), A.get(), check_errors,
      inverse.get(), info.get()));
  return detail::move_into_tuple(result_inverse, result_info);
}

/** aten::linalg_inv(Tensor A) -> Tensor */
inline Tensor linalg_inv(const Tensor& A) {
  Tensor result{};
  check(atg_linalg_inv(result.put(), A.get()));
  return result;
}

/** aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_inv_out(const Tensor& out, const Tensor& A) {
  Tensor result{};
  check(atg_linalg_inv_out(result.put(), A.get(), out.get()));
  return result;
}

/** aten::inverse(Tensor self) -> Tensor */
inline Tensor inverse(const Tensor& self) {
  Tensor result{};
  check(atg_inverse(result.put(), self.get()));
  return result;
}

/** aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor inverse_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_inverse_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::inner(Tensor self, Tensor other) -> Tensor */
inline Tensor inner(const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_inner(result.put(), self.get(), other.get()));
  return result;
}

/** aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor inner_out(const Tensor& out, const Tensor& self, const Tensor& other) {
  Tensor result{};
  check(atg_inner_out(result.put(), self.get(), other.get(), out.get()));
  return result;
}

/** aten::outer(Tensor self, Tensor vec2) -> Tensor */
inline Tensor outer(const Tensor& self, const Tensor& vec2) {
  Tensor result{};
  check(atg_outer(result.put(), self.get(), vec2.get()));
  return result;
}

/** aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor outer_out(const Tensor& out, const Tensor& self, const Tensor& vec2) {
  Tensor result{};
  check(atg_outer_out(result.put(), self.get(), vec2.get(), out.get()));
  return result;
}

/** aten::ger(Tensor self, Tensor vec2) -> Tensor */
inline Tensor ger(const Tensor& self, const Tensor& vec2) {
  Tensor result{};
  check(atg_ger(result.put(), self.get(), vec2.get()));
  return result;
}

/** aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor ger_out(const Tensor& out, const Tensor& self, const Tensor& vec2) {
  Tensor result{};
  check(atg_ger_out(result.put(), self.get(), vec2.get(), out.get()));
  return result;
}

/** aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
inline Tensor linalg_norm(const Tensor& self, const std::optional<Scalar>& ord = {},
    List<int64_t> dim = {}, bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_norm(result.put(), self.get(), detail::scalar(ord), dim.data(), dim.size(),
      keepdim, detail::constant(dtype)));
  return result;
}

/** aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
inline Tensor linalg_norm_ord_str(const Tensor& self, Text ord, List<int64_t> dim = {},
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_norm_ord_str(result.put(), self.get(), ord.get(), dim.data(), dim.size(),
      keepdim, detail::constant(dtype)));
  return result;
}

/** aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_norm_out(const Tensor& out, const Tensor& self,
    const std::optional<Scalar>& ord = {}, List<int64_t> dim = {}, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_norm_out(result.put(), self.get(), detail::scalar(ord), dim.data(), dim.size(),
      keepdim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_norm_ord_str_out(const Tensor& out, const Tensor& self, Text ord,
    List<int64_t> dim = {}, bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_norm_ord_str_out(result.put(), self.get(), ord.get(), dim.data(), dim.size(),
      keepdim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
inline Tensor linalg_vector_norm(const Tensor& self, const Scalar& ord = 2, List<int64_t> dim = {},
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_vector_norm(result.put(), self.get(), ord.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype)));
  return result;
}

/** aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_vector_norm_out(const Tensor& out, const Tensor& self, const Scalar& ord = 2,
    List<int64_t> dim = {}, bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_vector_norm_out(result.put(), self.get(), ord.get(), dim.data(), dim.size(),
      keepdim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
 *     ScalarType? dtype=None) -> Tensor */
inline Tensor linalg_matrix_norm(const Tensor& self, const Scalar& ord, List<int64_t> dim = {},
    bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_matrix_norm(result.put(), self.get(), ord.get(), dim.data(), dim.size(), keepdim,
      detail::constant(dtype)));
  return result;
}

/** aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
 *     ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matrix_norm_out(const Tensor& out, const Tensor& self, const Scalar& ord,
    List<int64_t> dim = {}, bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_matrix_norm_out(result.put(), self.get(), ord.get(), dim.data(), dim.size(),
      keepdim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
 *     keepdim=False, *, ScalarType? dtype=None) -> Tensor */
inline Tensor linalg_matrix_norm_str_ord(const Tensor& self, Text ord = "fro",
    List<int64_t> dim = {}, bool keepdim = false, std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_matrix_norm_str_ord(result.put(), self.get(), ord.get(), dim.data(), dim.size(),
      keepdim, detail::constant(dtype)));
  return result;
}

/** aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
 *     keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matrix_norm_str_ord_out(const Tensor& out, const Tensor& self,
    Text ord = "fro", List<int64_t> dim = {}, bool keepdim = false,
    std::optional<Dtype> dtype = {}) {
  Tensor result{};
  check(atg_linalg_matrix_norm_str_ord_out(result.put(), self.get(), ord.get(), dim.data(),
      dim.size(), keepdim, detail::constant(dtype), out.get()));
  return result;
}

/** aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S,
 *     Tensor Vh) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_svd(const Tensor& A, bool full_matrices = true,
    Text driver = {}) {
  Tensor result_U{};
  Tensor result_S{};
  Tensor result_Vh{};
  check(atg_linalg_svd(result_U.put(), result_S.put(), result_Vh.put(), A.get(), full_matrices,
      driver.get()));
  return detail::move_into_tuple(result_U, result_S, result_Vh);
}

/** aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U,
 *     Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) */
inline std::tuple<Tensor, Tensor, Tensor> linalg_svd_u(const Tensor& U, const Tensor& S,
    const Tensor& Vh, const Tensor& A, bool full_matrices = true, Text driver = {}) {
  Tensor result_U{};
  Tensor result_S{};
  Tensor result_Vh{};
  check(atg_linalg_svd_u(result_U.put(), result_S.put(), result_Vh.put(), A.get(), full_matrices,
      driver.get(), U.get(), S.get(), Vh.get()));
  return detail::move_into_tuple(result_U, result_S, result_Vh);
}

/** aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor */
inline Tensor linalg_svdvals(const Tensor& A, Text driver = {}) {
  Tensor result{};
  check(atg_linalg_svdvals(result.put(), A.get(), driver.get()));
  return result;
}

/** aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_svdvals_out(const Tensor& out, const Tensor& A, Text driver = {}) {
  Tensor result{};
  check(atg_linalg_svdvals_out(result.put(), A.get(), driver.get(), out.get()));
  return result;
}

/** aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor */
inline Tensor linalg_cond(const Tensor& self, const std::optional<Scalar>& p = {}) {
  Tensor result{};
  check(atg_linalg_cond(result.put(), self.get(), detail::scalar(p)));
  return result;
}

/** aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_cond_out(const Tensor& out, const Tensor& self,
    const std::optional<Scalar>& p = {}) {
  Tensor result{};
  check(atg_linalg_cond_out(result.put(), self.get(), detail::scalar(p), out.get()));
  return result;
}

/** aten::linalg_cond.p_str(Tensor self, str p) -> Tensor */
inline Tensor linalg_cond_p_str(const Tensor& self, Text p) {
  Tensor result{};
  check(atg_linalg_cond_p_str(result.put(), self.get(), p.get()));
  return result;
}

/** aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_cond_p_str_out(const Tensor& out, const Tensor& self, Text p) {
  Tensor result{};
  check(atg_linalg_cond_p_str_out(result.put(), self.get(), p.get(), out.get()));
  return result;
}

/** aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool
 *     hermitian=False) -> Tensor */
inline Tensor linalg_pinv_atol_rtol_tensor(const Tensor& self, Optional<Tensor> atol = {},
    Optional<Tensor> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_atol_rtol_tensor(result.put(), self.get(), atol.get(), rtol.get(),
      hermitian));
  return result;
}

/** aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None,
 *     bool hermitian=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_pinv_atol_rtol_tensor_out(const Tensor& out, const Tensor& self,
    Optional<Tensor> atol = {}, Optional<Tensor> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_atol_rtol_tensor_out(result.put(), self.get(), atol.get(), rtol.get(),
      hermitian, out.get()));
  return result;
}

/** aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool
 *     hermitian=False) -> Tensor */
inline Tensor linalg_pinv_atol_rtol_float(const Tensor& self, std::optional<double> atol = {},
    std::optional<double> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_atol_rtol_float(result.put(), self.get(), detail::pointer(atol),
      detail::pointer(rtol), hermitian));
  return result;
}

/** aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool
 *     hermitian=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_pinv_atol_rtol_float_out(const Tensor& out, const Tensor& self,
    std::optional<double> atol = {}, std::optional<double> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_atol_rtol_float_out(result.put(), self.get(), detail::pointer(atol),
      detail::pointer(rtol), hermitian, out.get()));
  return result;
}

/** aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor */
inline Tensor linalg_pinv(const Tensor& self, double rcond, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv(result.put(), self.get(), rcond, hermitian));
  return result;
}

/** aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor */
inline Tensor linalg_pinv_rcond_tensor(const Tensor& self, const Tensor& rcond,
    bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_rcond_tensor(result.put(), self.get(), rcond.get(), hermitian));
  return result;
}

/** aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linalg_pinv_out(const Tensor& out, const Tensor& self, double rcond,
    bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_out(result.put(), self.get(), rcond, hermitian, out.get()));
  return result;
}

/** aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_pinv_out_rcond_tensor(const Tensor& out, const Tensor& self,
    const Tensor& rcond, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_pinv_out_rcond_tensor(result.put(), self.get(), rcond.get(), hermitian,
      out.get()));
  return result;
}

/** aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor
 *     result, Tensor info) */
inline std::tuple<Tensor, Tensor> linalg_solve_ex(const Tensor& A, const Tensor& B,
    bool left = true, bool check_errors = false) {
  Tensor result_result{};
  Tensor result_info{};
  check(atg_linalg_solve_ex(result_result.put(), result_info.put(), A.get(), B.get(), left,
      check_errors));
  return detail::move_into_tuple(result_result, result_info);
}

/** aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False,
 *     Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info) */
inline std::tuple<Tensor, Tensor> linalg_solve_ex_out(const Tensor& result_arg, const Tensor& info,
    const Tensor& A, const Tensor& B, bool left = true, bool check_errors = false) {
  Tensor result_result{};
  Tensor result_info{};
  check(atg_linalg_solve_ex_out(result_result.put(), result_info.put(), A.get(), B.get(), left,
      check_errors, result_arg.get(), info.get()));
  return detail::move_into_tuple(result_result, result_info);
}

/** aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor */
inline Tensor linalg_solve(const Tensor& A, const Tensor& B, bool left = true) {
  Tensor result{};
  check(atg_linalg_solve(result.put(), A.get(), B.get(), left));
  return result;
}

/** aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_solve_out(const Tensor& out, const Tensor& A, const Tensor& B,
    bool left = true) {
  Tensor result{};
  check(atg_linalg_solve_out(result.put(), A.get(), B.get(), left, out.get()));
  return result;
}

/** aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor */
inline Tensor linalg_tensorinv(const Tensor& self, int64_t ind = 2) {
  Tensor result{};
  check(atg_linalg_tensorinv(result.put(), self.get(), ind));
  return result;
}

/** aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_tensorinv_out(const Tensor& out, const Tensor& self, int64_t ind = 2) {
  Tensor result{};
  check(atg_linalg_tensorinv_out(result.put(), self.get(), ind, out.get()));
  return result;
}

/** aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor */
inline Tensor linalg_tensorsolve(const Tensor& self, const Tensor& other, List<int64_t> dims = {}) {
  Tensor result{};
  check(atg_linalg_tensorsolve(result.put(), self.get(), other.get(), dims.data(), dims.size()));
  return result;
}

/** aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linalg_tensorsolve_out(const Tensor& out, const Tensor& self, const Tensor& other,
    List<int64_t> dims = {}) {
  Tensor result{};
  check(atg_linalg_tensorsolve_out(result.put(), self.get(), other.get(), dims.data(), dims.size(),
      out.get()));
  return result;
}

/** aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R) */
inline std::tuple<Tensor, Tensor> linalg_qr(const Tensor& A, Text mode = "reduced") {
  Tensor result_Q{};
  Tensor result_R{};
  check(atg_linalg_qr(result_Q.put(), result_R.put(), A.get(), mode.get()));
  return detail::move_into_tuple(result_Q, result_R);
}

/** aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!)
 *     Q, Tensor(b!) R) */
inline std::tuple<Tensor, Tensor> linalg_qr_out(const Tensor& Q, const Tensor& R, const Tensor& A,
    Text mode = "reduced") {
  Tensor result_Q{};
  Tensor result_R{};
  check(atg_linalg_qr_out(result_Q.put(), result_R.put(), A.get(), mode.get(), Q.get(), R.get()));
  return detail::move_into_tuple(result_Q, result_R);
}

/** aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H) */
inline std::tuple<Tensor, Tensor> linalg_polar(const Tensor& A) {
  Tensor result_U{};
  Tensor result_H{};
  check(atg_linalg_polar(result_U.put(), result_H.put(), A.get()));
  return detail::move_into_tuple(result_U, result_H);
}

/** aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)
 *     */
inline std::tuple<Tensor, Tensor> linalg_polar_out(const Tensor& U, const Tensor& H,
    const Tensor& A) {
  Tensor result_U{};
  Tensor result_H{};
  check(atg_linalg_polar_out(result_U.put(), result_H.put(), A.get(), U.get(), H.get()));
  return detail::move_into_tuple(result_U, result_H);
}

/** aten::linalg_matrix_power(Tensor self, int n) -> Tensor */
inline Tensor linalg_matrix_power(const Tensor& self, int64_t n) {
  Tensor result{};
  check(atg_linalg_matrix_power(result.put(), self.get(), n));
  return result;
}

/** aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matrix_power_out(const Tensor& out, const Tensor& self, int64_t n) {
  Tensor result{};
  check(atg_linalg_matrix_power_out(result.put(), self.get(), n, out.get()));
  return result;
}

/** aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None,
 *     bool hermitian=False) -> Tensor */
inline Tensor linalg_matrix_rank_atol_rtol_tensor(const Tensor& input, Optional<Tensor> atol = {},
    Optional<Tensor> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_atol_rtol_tensor(result.put(), input.get(), atol.get(), rtol.get(),
      hermitian));
  return result;
}

/** aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor?
 *     rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matrix_rank_atol_rtol_tensor_out(const Tensor& out, const Tensor& input,
    Optional<Tensor> atol = {}, Optional<Tensor> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_atol_rtol_tensor_out(result.put(), input.get(), atol.get(),
      rtol.get(), hermitian, out.get()));
  return result;
}

/** aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None,
 *     bool hermitian=False) -> Tensor */
inline Tensor linalg_matrix_rank_atol_rtol_float(const Tensor& self,
    std::optional<double> atol = {}, std::optional<double> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_atol_rtol_float(result.put(), self.get(), detail::pointer(atol),
      detail::pointer(rtol), hermitian));
  return result;
}

/** aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None,
 *     bool hermitian=False, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matrix_rank_atol_rtol_float_out(const Tensor& out, const Tensor& self,
    std::optional<double> atol = {}, std::optional<double> rtol = {}, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_atol_rtol_float_out(result.put(), self.get(), detail::pointer(atol),
      detail::pointer(rtol), hermitian, out.get()));
  return result;
}

/** aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor */
inline Tensor linalg_matrix_rank(const Tensor& self, double tol, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank(result.put(), self.get(), tol, hermitian));
  return result;
}

/** aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor linalg_matrix_rank_out(const Tensor& out, const Tensor& self, double tol,
    bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_out(result.put(), self.get(), tol, hermitian, out.get()));
  return result;
}

/** aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor */
inline Tensor linalg_matrix_rank_tol_tensor(const Tensor& input, const Tensor& tol,
    bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_tol_tensor(result.put(), input.get(), tol.get(), hermitian));
  return result;
}

/** aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *,
 *     Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_matrix_rank_out_tol_tensor(const Tensor& out, const Tensor& input,
    const Tensor& tol, bool hermitian = false) {
  Tensor result{};
  check(atg_linalg_matrix_rank_out_tol_tensor(result.put(), input.get(), tol.get(), hermitian,
      out.get()));
  return result;
}

/** aten::linalg_multi_dot(Tensor[] tensors) -> Tensor */
inline Tensor linalg_multi_dot(List<Tensor> tensors) {
  Tensor result{};
  check(atg_linalg_multi_dot(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor linalg_multi_dot_out(const Tensor& out, List<Tensor> tensors) {
  Tensor result{};
  check(atg_linalg_multi_dot_out(result.put(), detail::handles(tensors), tensors.size(),
      out.get()));
  return result;
}

/** aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor */
inline Tensor nested_to_padded_tensor(const Tensor& self, double padding,
    List<int64_t> output_size = {}) {
  Tensor result{};
  check(atg_nested_to_padded_tensor(result.put(), self.get(), padding, output_size.data(),
      output_size.size()));
  return result;
}

/** aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None,
 *     Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor */
inline Tensor segment_reduce(const Tensor& data, Text reduce, Optional<Tensor> lengths = {},
    Optional<Tensor> indices = {}, Optional<Tensor> offsets = {}, int64_t axis = 0,
    bool unsafe = false, const std::optional<Scalar>& initial = {}) {
  Tensor result{};
  check(atg_segment_reduce(result.put(), data.get(), reduce.get(), lengths.get(), indices.get(),
      offsets.get(), axis, unsafe, detail::scalar(initial)));
  return result;
}

/** aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str
 *     padding_side="right") -> Tensor */
inline Tensor pad_sequence(List<Tensor> sequences, bool batch_first = false,
    double padding_value = 0.0, Text padding_side = "right") {
  Tensor result{};
  check(atg_pad_sequence(result.put(), detail::handles(sequences), sequences.size(), batch_first,
      padding_value, padding_side.get()));
  return result;
}

/** aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor */
inline Tensor flatten_dense_tensors(List<Tensor> tensors) {
  Tensor result{};
  check(atg_flatten_dense_tensors(result.put(), detail::handles(tensors), tensors.size()));
  return result;
}

/** aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[] */
inline std::vector<Tensor> unflatten_dense_tensors(const Tensor& flat, List<Tensor> tensors) {
  TensorList result{};
  check(atg_unflatten_dense_tensors(result.put(), flat.get(), detail::handles(tensors),
      tensors.size()));
  return result.tensors();
}

/** aten::view_as_real_copy(Tensor self) -> Tensor */
inline Tensor view_as_real_copy(const Tensor& self) {
  Tensor result{};
  check(atg_view_as_real_copy(result.put(), self.get()));
  return result;
}

/** aten::view_as_complex_copy(Tensor self) -> Tensor */
inline Tensor view_as_complex_copy(const Tensor& self) {
  Tensor result{};
  check(atg_view_as_complex_copy(result.put(), self.get()));
  return result;
}

/** aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None)
 *     -> Tensor */
inline Tensor as_strided_copy(const Tensor& self, List<int64_t> size, List<int64_t> stride,
    std::optional<int64_t> storage_offset = {}) {
  Tensor result{};
  check(atg_as_strided_copy(result.put(), self.get(), size.data(), size.size(), stride.data(),
      stride.size(), detail::pointer(storage_offset)));
  return result;
}

/** aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor */
inline Tensor diagonal_copy(const Tensor& self, int64_t offset = 0, int64_t dim1 = 0,
    int64_t dim2 = 1) {
  Tensor result{};
  check(atg_diagonal_copy(result.put(), self.get(), offset, dim1, dim2));
  return result;
}

/** aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor */
inline Tensor expand_copy(const Tensor& self, List<int64_t> size, bool implicit = false) {
  Tensor result{};
  check(atg_expand_copy(result.put(), self.get(), size.data(), size.size(), implicit));
  return result;
}

/** aten::permute_copy(Tensor self, int[] dims) -> Tensor */
inline Tensor permute_copy(const Tensor& self, List<int64_t> dims) {
  Tensor result{};
  check(atg_permute_copy(result.put(), self.get(), dims.data(), dims.size()));
  return result;
}

/** aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor */
inline Tensor select_copy(const Tensor& self, int64_t dim, int64_t index) {
  Tensor result{};
  check(atg_select_copy(result.put(), self.get(), dim, index));
  return result;
}

/** aten::detach_copy(Tensor self) -> Tensor */
inline Tensor detach_copy(const Tensor& self) {
  Tensor result{};
  check(atg_detach_copy(result.put(), self.get()));
  return result;
}

/** aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
 *     step=1) -> Tensor */
inline Tensor slice_copy(const Tensor& self, int64_t dim = 0, std::optional<int64_t> start = {},
    std::optional<int64_t> end = {}, int64_t step = 1) {
  Tensor result{};
  check(atg_slice_copy(result.put(), self.get(), dim, detail::pointer(start), detail::pointer(end),
      step));
  return result;
}

/** aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[] */
inline std::vector<Tensor> split_copy(const Tensor& self, int64_t split_size, int64_t dim = 0) {
  TensorList result{};
  check(atg_split_copy(result.put(), self.get(), split_size, dim));
  return result.tensors();
}

/** aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[] */
inline std::vector<Tensor> split_with_sizes_copy(const Tensor& self, List<int64_t> split_sizes,
    int64_t dim = 0) {
  TensorList result{};
  check(atg_split_with_sizes_copy(result.put(), self.get(), split_sizes.data(), split_sizes.size(),
      dim));
  return result.tensors();
}

/** aten::squeeze_copy(Tensor self) -> Tensor */
inline Tensor squeeze_copy(const Tensor& self) {
  Tensor result{};
  check(atg_squeeze_copy(result.put(), self.get()));
  return result;
}

/** aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor */
inline Tensor squeeze_copy_dim(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_squeeze_copy_dim(result.put(), self.get(), dim));
  return result;
}

/** aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor */
inline Tensor squeeze_copy_dims(const Tensor& self, List<int64_t> dim) {
  Tensor result{};
  check(atg_squeeze_copy_dims(result.put(), self.get(), dim.data(), dim.size()));
  return result;
}

/** aten::t_copy(Tensor self) -> Tensor */
inline Tensor t_copy(const Tensor& self) {
  Tensor result{};
  check(atg_t_copy(result.put(), self.get()));
  return result;
}

/** aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor */
inline Tensor transpose_copy(const Tensor& self, int64_t dim0, int64_t dim1) {
  Tensor result{};
  check(atg_transpose_copy(result.put(), self.get(), dim0, dim1));
  return result;
}

/** aten::unsqueeze_copy(Tensor self, int dim) -> Tensor */
inline Tensor unsqueeze_copy(const Tensor& self, int64_t dim) {
  Tensor result{};
  check(atg_unsqueeze_copy(result.put(), self.get(), dim));
  return result;
}

/** aten::indices_copy(Tensor self) -> Tensor */
inline Tensor indices_copy(const Tensor& self) {
  Tensor result{};
  check(atg_indices_copy(result.put(), self.get()));
  return result;
}

/** aten::values_copy(Tensor self) -> Tensor */
inline Tensor values_copy(const Tensor& self) {
  Tensor result{};
  check(atg_values_copy(result.put(), self.get()));
  return result;
}

/** aten::crow_indices_copy(Tensor self) -> Tensor */
inline Tensor crow_indices_copy(const Tensor& self) {
  Tensor result{};
  check(atg_crow_indices_copy(result.put(), self.get()));
  return result;
}

/** aten::col_indices_copy(Tensor self) -> Tensor */
inline Tensor col_indices_copy(const Tensor& self) {
  Tensor result{};
  check(atg_col_indices_copy(result.put(), self.get()));
  return result;
}

/** aten::ccol_indices_copy(Tensor self) -> Tensor */
inline Tensor ccol_indices_copy(const Tensor& self) {
  Tensor result{};
  check(atg_ccol_indices_copy(result.put(), self.get()));
  return result;
}

/** aten::row_indices_copy(Tensor self) -> Tensor */
inline Tensor row_indices_copy(const Tensor& self) {
  Tensor result{};
  check(atg_row_indices_copy(result.put(), self.get()));
  return result;
}

/** aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[] */
inline std::vector<Tensor> unbind_copy(const Tensor& self, int64_t dim = 0) {
  TensorList result{};
  check(atg_unbind_copy(result.put(), self.get(), dim));
  return result.tensors();
}

/** aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> () */
inline void unbind_copy_int_out(List<Tensor> out, const Tensor& self, int64_t dim = 0) {
  check(atg_unbind_copy_int_out(self.get(), dim, detail::handles(out), out.size()));
}

/** aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) ->
 *     () */
inline void split_copy_tensor_out(List<Tensor> out, const Tensor& self, int64_t split_size,
    int64_t dim = 0) {
  check(atg_split_copy_tensor_out(self.get(), split_size, dim, detail::handles(out), out.size()));
}

/** aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[]
 *     out) -> () */
inline void split_with_sizes_copy_out(List<Tensor> out, const Tensor& self,
    List<int64_t> split_sizes, int64_t dim = 0) {
  check(atg_split_with_sizes_copy_out(self.get(), split_sizes.data(), split_sizes.size(), dim,
      detail::handles(out), out.size()));
}

/** aten::view_copy(Tensor self, SymInt[] size) -> Tensor */
inline Tensor view_copy(const Tensor& self, List<int64_t> size) {
  Tensor result{};
  check(atg_view_copy(result.put(), self.get(), size.data(), size.size()));
  return result;
}

/** aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor */
inline Tensor view_copy_dtype(const Tensor& self, Dtype dtype) {
  Tensor result{};
  check(atg_view_copy_dtype(result.put(), self.get(), atg_dtype(dtype)));
  return result;
}

/** aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor */
inline Tensor unfold_copy(const Tensor& self, int64_t dimension, int64_t size, int64_t step) {
  Tensor result{};
  check(atg_unfold_copy(result.put(), self.get(), dimension, size, step));
  return result;
}

/** aten::alias_copy(Tensor self) -> Tensor */
inline Tensor alias_copy(const Tensor& self) {
  Tensor result{};
  check(atg_alias_copy(result.put(), self.get()));
  return result;
}

/** aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor */
inline Tensor to_padded_tensor(const Tensor& self, double padding, List<int64_t> output_size = {}) {
  Tensor result{};
  check(atg_to_padded_tensor(result.put(), self.get(), padding, output_size.data(),
      output_size.size()));
  return result;
}

/** aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor?
 *     attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool
 *     enable_gqa=False) -> Tensor */
inline Tensor scaled_dot_product_attention(const Tensor& query, const Tensor& key,
    const Tensor& value, Optional<Tensor> attn_mask = {}, double dropout_p = 0.0,
    bool is_causal = false, std::optional<double> scale = {}, bool enable_gqa = false) {
  Tensor result{};
  check(atg_scaled_dot_product_attention(result.put(), query.get(), key.get(), value.get(),
      attn_mask.get(), dropout_p, is_causal, detail::pointer(scale), enable_gqa));
  return result;
}

/** aten::special_airy_ai(Tensor x) -> Tensor */
inline Tensor special_airy_ai(const Tensor& x) {
  Tensor result{};
  check(atg_special_airy_ai(result.put(), x.get()));
  return result;
}

/** aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_airy_ai_out(const Tensor& out, const Tensor& x) {
  Tensor result{};
  check(atg_special_airy_ai_out(result.put(), x.get(), out.get()));
  return result;
}

/** aten::special_bessel_j0(Tensor self) -> Tensor */
inline Tensor special_bessel_j0(const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_j0(result.put(), self.get()));
  return result;
}

/** aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_bessel_j0_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_j0_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_bessel_j1(Tensor self) -> Tensor */
inline Tensor special_bessel_j1(const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_j1(result.put(), self.get()));
  return result;
}

/** aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_bessel_j1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_j1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_bessel_y0(Tensor self) -> Tensor */
inline Tensor special_bessel_y0(const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_y0(result.put(), self.get()));
  return result;
}

/** aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_bessel_y0_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_y0_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_bessel_y1(Tensor self) -> Tensor */
inline Tensor special_bessel_y1(const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_y1(result.put(), self.get()));
  return result;
}

/** aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_bessel_y1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_bessel_y1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_t(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_t(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_t_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_t_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_chebyshev_polynomial_t_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_t_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_chebyshev_polynomial_t_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_t_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_t_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_t_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_t_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_t_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_u(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_u(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_u_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_u_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_chebyshev_polynomial_u_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_u_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_chebyshev_polynomial_u_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_u_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_u_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_u_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_u_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_u_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_v(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_v(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_v_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_v_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_chebyshev_polynomial_v_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_v_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_chebyshev_polynomial_v_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_v_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_v_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_v_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_v_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_v_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_w(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_w(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_chebyshev_polynomial_w_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_w_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_chebyshev_polynomial_w_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_w_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_chebyshev_polynomial_w_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_w_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_w_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_w_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_chebyshev_polynomial_w_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_chebyshev_polynomial_w_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor */
inline Tensor special_hermite_polynomial_h(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_h(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_hermite_polynomial_h_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_h_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_hermite_polynomial_h_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_h_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_hermite_polynomial_h_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_h_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_hermite_polynomial_h_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_h_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_hermite_polynomial_h_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_h_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor */
inline Tensor special_hermite_polynomial_he(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_he(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_hermite_polynomial_he_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_he_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_hermite_polynomial_he_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_he_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_hermite_polynomial_he_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_he_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_hermite_polynomial_he_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_he_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_hermite_polynomial_he_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_hermite_polynomial_he_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor */
inline Tensor special_laguerre_polynomial_l(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_laguerre_polynomial_l(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_laguerre_polynomial_l_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_laguerre_polynomial_l_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_laguerre_polynomial_l_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_laguerre_polynomial_l_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_laguerre_polynomial_l_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_laguerre_polynomial_l_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_laguerre_polynomial_l_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_laguerre_polynomial_l_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_laguerre_polynomial_l_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_laguerre_polynomial_l_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor */
inline Tensor special_legendre_polynomial_p(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_legendre_polynomial_p(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_legendre_polynomial_p_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_legendre_polynomial_p_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_legendre_polynomial_p_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_legendre_polynomial_p_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_legendre_polynomial_p_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_legendre_polynomial_p_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_legendre_polynomial_p_x_scalar_out(const Tensor& out, const Scalar& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_legendre_polynomial_p_x_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_legendre_polynomial_p_n_scalar_out(const Tensor& out, const Tensor& x,
    const Scalar& n) {
  Tensor result{};
  check(atg_special_legendre_polynomial_p_n_scalar_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_modified_bessel_i0(Tensor self) -> Tensor */
inline Tensor special_modified_bessel_i0(const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_i0(result.put(), self.get()));
  return result;
}

/** aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_modified_bessel_i0_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_i0_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_modified_bessel_i1(Tensor self) -> Tensor */
inline Tensor special_modified_bessel_i1(const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_i1(result.put(), self.get()));
  return result;
}

/** aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_modified_bessel_i1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_i1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_modified_bessel_k0(Tensor self) -> Tensor */
inline Tensor special_modified_bessel_k0(const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_k0(result.put(), self.get()));
  return result;
}

/** aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_modified_bessel_k0_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_k0_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_modified_bessel_k1(Tensor self) -> Tensor */
inline Tensor special_modified_bessel_k1(const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_k1(result.put(), self.get()));
  return result;
}

/** aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_modified_bessel_k1_out(const Tensor& out, const Tensor& self) {
  Tensor result{};
  check(atg_special_modified_bessel_k1_out(result.put(), self.get(), out.get()));
  return result;
}

/** aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor */
inline Tensor special_scaled_modified_bessel_k0(const Tensor& x) {
  Tensor result{};
  check(atg_special_scaled_modified_bessel_k0(result.put(), x.get()));
  return result;
}

/** aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_scaled_modified_bessel_k0_out(const Tensor& out, const Tensor& x) {
  Tensor result{};
  check(atg_special_scaled_modified_bessel_k0_out(result.put(), x.get(), out.get()));
  return result;
}

/** aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor */
inline Tensor special_scaled_modified_bessel_k1(const Tensor& x) {
  Tensor result{};
  check(atg_special_scaled_modified_bessel_k1(result.put(), x.get()));
  return result;
}

/** aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_scaled_modified_bessel_k1_out(const Tensor& out, const Tensor& x) {
  Tensor result{};
  check(atg_special_scaled_modified_bessel_k1_out(result.put(), x.get(), out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_t(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_t(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_t_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_t_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_t_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_t_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_t_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_t_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_t_x_scalar_out(const Tensor& out,
    const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_t_n_scalar_out(const Tensor& out,
    const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_u(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_u(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_u_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_u_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_u_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_u_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_u_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_u_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_u_x_scalar_out(const Tensor& out,
    const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_u_n_scalar_out(const Tensor& out,
    const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_v(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_v(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_v_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_v_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_v_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_v_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_v_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_v_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_v_x_scalar_out(const Tensor& out,
    const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_v_n_scalar_out(const Tensor& out,
    const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_w(const Tensor& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_w(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_w_x_scalar(const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_w_x_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor */
inline Tensor special_shifted_chebyshev_polynomial_w_n_scalar(const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_w_n_scalar(result.put(), x.get(), n.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
 *     Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_w_out(const Tensor& out, const Tensor& x,
    const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_w_out(result.put(), x.get(), n.get(), out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_w_x_scalar_out(const Tensor& out,
    const Scalar& x, const Tensor& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out)
 *     -> Tensor(a!) */
inline Tensor special_shifted_chebyshev_polynomial_w_n_scalar_out(const Tensor& out,
    const Tensor& x, const Scalar& n) {
  Tensor result{};
  check(atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(result.put(), x.get(), n.get(),
      out.get()));
  return result;
}

/** aten::special_spherical_bessel_j0(Tensor x) -> Tensor */
inline Tensor special_spherical_bessel_j0(const Tensor& x) {
  Tensor result{};
  check(atg_special_spherical_bessel_j0(result.put(), x.get()));
  return result;
}

/** aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!) */
inline Tensor special_spherical_bessel_j0_out(const Tensor& out, const Tensor& x) {
  Tensor result{};
  check(atg_special_spherical_bessel_j0_out(result.put(), x.get(), out.get()));
  return result;
}

}  // namespace atg::ops
