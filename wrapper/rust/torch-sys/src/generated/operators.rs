// Written by tools/torch-sys. Do not edit.
use std::ffi::c_int;
use std::ptr::{null, null_mut};

use atg_sys as sys;

use crate::arguments::*;
use crate::by_name::Argument::*;
use crate::by_name::Operator;
use crate::errors::{no_operator, report};
use crate::results::returned;
use crate::{C_scalar, C_tensor};

pub unsafe fn atg___and__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__and__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___and__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__and__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___iand__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__iand__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___iand__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__iand__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___ilshift__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__ilshift__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___ilshift__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__ilshift__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___ior__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__ior__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___ior__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__ior__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___irshift__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__irshift__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___irshift__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__irshift__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___ixor__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__ixor__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___ixor__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__ixor__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___lshift__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__lshift__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___lshift__scalar_out_(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__lshift__.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg___lshift__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__lshift__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___lshift__tensor_out_(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__lshift__.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg___or__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__or__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___or__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__or__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___rshift__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__rshift__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___rshift__scalar_out_(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__rshift__.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg___rshift__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__rshift__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg___rshift__tensor_out_(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__rshift__.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg___xor__(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::__xor__.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg___xor__tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::__xor__.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__adaptive_avg_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_adaptive_avg_pool2d");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len))])
}
#[inline]
pub unsafe fn atg__adaptive_avg_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_internal_adaptive_avg_pool2d_backward(out__, grad_output_, self_))
}
pub unsafe fn atg__adaptive_avg_pool2d_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_adaptive_avg_pool2d_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__adaptive_avg_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_adaptive_avg_pool2d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__adaptive_avg_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_adaptive_avg_pool3d");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len))])
}
#[inline]
pub unsafe fn atg__adaptive_avg_pool3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_internal_adaptive_avg_pool3d_backward(out__, grad_output_, self_))
}
pub unsafe fn atg__adaptive_avg_pool3d_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_adaptive_avg_pool3d_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__adaptive_avg_pool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_adaptive_avg_pool3d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__add_batch_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, batch_dim_: i64, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_batch_dim");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"batch_dim", Int(batch_dim_, 0)), (c"level", Int(level_, 0))])
}
pub unsafe fn atg__add_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_relu.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__add_relu_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_relu_.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__add_relu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_relu.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__add_relu_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_relu.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg__add_relu_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_relu_.Scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_))])
}
pub unsafe fn atg__add_relu_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::_add_relu.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__addmm_activation(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, use_gelu_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_addmm_activation");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat1", Tensor(mat1_)), (c"mat2", Tensor(mat2_)), (c"use_gelu", Bool(use_gelu_))])
}
pub unsafe fn atg__addmm_activation_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, use_gelu_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_addmm_activation.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat1", Tensor(mat1_)), (c"mat2", Tensor(mat2_)), (c"use_gelu", Bool(use_gelu_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__aminmax(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_aminmax");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__aminmax_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_aminmax.dim");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"keepdim", Bool(keepdim_))])
}
pub unsafe fn atg__aminmax_dim_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_aminmax.dim_out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"keepdim", Bool(keepdim_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__aminmax_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_aminmax.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__amp_update_scale(out__: *mut *mut C_tensor, self_: *mut C_tensor, growth_tracker_: *mut C_tensor, found_inf_: *mut C_tensor, scale_growth_factor_: f64, scale_backoff_factor_: f64, growth_interval_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_amp_update_scale");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"growth_tracker", Tensor(growth_tracker_)), (c"found_inf", Tensor(found_inf_)), (c"scale_growth_factor", Real(scale_growth_factor_, 0)), (c"scale_backoff_factor", Real(scale_backoff_factor_, 0)), (c"growth_interval", Int(growth_interval_, 0))])
}
pub unsafe fn atg__amp_update_scale_(out__: *mut *mut C_tensor, self_: *mut C_tensor, growth_tracker_: *mut C_tensor, found_inf_: *mut C_tensor, scale_growth_factor_: f64, scale_backoff_factor_: f64, growth_interval_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_amp_update_scale_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"growth_tracker", Tensor(growth_tracker_)), (c"found_inf", Tensor(found_inf_)), (c"scale_growth_factor", Real(scale_growth_factor_, 0)), (c"scale_backoff_factor", Real(scale_backoff_factor_, 0)), (c"growth_interval", Int(growth_interval_, 0))])
}
pub unsafe fn atg__amp_update_scale_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, growth_tracker_: *mut C_tensor, found_inf_: *mut C_tensor, scale_growth_factor_: f64, scale_backoff_factor_: f64, growth_interval_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_amp_update_scale.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"growth_tracker", Tensor(growth_tracker_)), (c"found_inf", Tensor(found_inf_)), (c"scale_growth_factor", Real(scale_growth_factor_, 0)), (c"scale_backoff_factor", Real(scale_backoff_factor_, 0)), (c"growth_interval", Int(growth_interval_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__assert_scalar(self_scalar_: *mut C_scalar, assert_msg_ptr: *const u8, assert_msg_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_assert_scalar");
    OPERATOR.fill(null_mut(), 0, &[(c"self", Number(self_scalar_)), (c"assert_msg", Text(assert_msg_ptr, assert_msg_len))])
}
pub unsafe fn atg__assert_tensor_metadata(a_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, dtype_: c_int, device_: c_int, layout_: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_assert_tensor_metadata");
    OPERATOR.fill(null_mut(), 0, &[(c"a", Tensor(a_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len)), (c"dtype", Dtype(dtype_)), (c"device", Device(device_)), (c"layout", Layout(layout_))])
}
pub unsafe fn atg__autocast_to_full_precision(out__: *mut *mut C_tensor, self_: *mut C_tensor, cuda_enabled_: c_int, cpu_enabled_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_autocast_to_full_precision");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"cuda_enabled", Bool(cuda_enabled_)), (c"cpu_enabled", Bool(cpu_enabled_))])
}
pub unsafe fn atg__autocast_to_reduced_precision(out__: *mut *mut C_tensor, self_: *mut C_tensor, cuda_enabled_: c_int, cpu_enabled_: c_int, cuda_dtype_: c_int, cpu_dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_autocast_to_reduced_precision");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"cuda_enabled", Bool(cuda_enabled_)), (c"cpu_enabled", Bool(cpu_enabled_)), (c"cuda_dtype", Dtype(cuda_dtype_)), (c"cpu_dtype", Dtype(cpu_dtype_))])
}
pub unsafe fn atg__batch_norm_no_update(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_batch_norm_no_update");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__batch_norm_no_update_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_batch_norm_no_update.out");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_))])
}
pub unsafe fn atg__batch_norm_with_update(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_batch_norm_with_update");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__batch_norm_with_update_functional(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_batch_norm_with_update_functional");
    OPERATOR.fill(out__, 6, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__batch_norm_with_update_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, save_mean_: *mut C_tensor, save_invstd_: *mut C_tensor, reserve_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_batch_norm_with_update.out");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"out", Tensor(out_)), (c"save_mean", Tensor(save_mean_)), (c"save_invstd", Tensor(save_invstd_)), (c"reserve", Tensor(reserve_))])
}
pub unsafe fn atg__cast_byte(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Byte");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_char(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Char");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_double(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Double");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_float(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Float");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_half(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Half");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Int");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_long(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Long");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cast_short(out__: *mut *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cast_Short");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__cdist_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor, p_: f64, cdist_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_cdist_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"x1", Tensor(x1_)), (c"x2", Tensor(x2_)), (c"p", Real(p_, 0)), (c"cdist", Tensor(cdist_))])
}
pub unsafe fn atg__cdist_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor, p_: f64, cdist_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_cdist_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"x1", Tensor(x1_)), (c"x2", Tensor(x2_)), (c"p", Real(p_, 0)), (c"cdist", Tensor(cdist_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__cholesky_solve_helper(out__: *mut *mut C_tensor, self_: *mut C_tensor, A_: *mut C_tensor, upper_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cholesky_solve_helper");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"A", Tensor(A_)), (c"upper", Bool(upper_))])
}
pub unsafe fn atg__cholesky_solve_helper_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, A_: *mut C_tensor, upper_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cholesky_solve_helper.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"A", Tensor(A_)), (c"upper", Bool(upper_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__chunk_cat(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64, num_chunks_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_chunk_cat");
    OPERATOR.fill(out__, 1, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"dim", Int(dim_, 0)), (c"num_chunks", Int(num_chunks_, 0))])
}
pub unsafe fn atg__chunk_cat_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64, num_chunks_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_chunk_cat.out");
    OPERATOR.fill(out__, 1, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"dim", Int(dim_, 0)), (c"num_chunks", Int(num_chunks_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__coalesce(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_coalesce");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__coalesce_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_coalesce.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__coalesced(out__: *mut *mut C_tensor, self_: *mut C_tensor, coalesced_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_coalesced");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"coalesced", Bool(coalesced_))])
}
pub unsafe fn atg__coalesced_(out__: *mut *mut C_tensor, self_: *mut C_tensor, coalesced_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_coalesced_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"coalesced", Bool(coalesced_))])
}
pub unsafe fn atg__coalesced_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, coalesced_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_coalesced.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"coalesced", Bool(coalesced_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__compute_linear_combination(out__: *mut *mut C_tensor, input_: *mut C_tensor, coefficients_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_compute_linear_combination");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"coefficients", Tensor(coefficients_))])
}
pub unsafe fn atg__compute_linear_combination_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, coefficients_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_compute_linear_combination.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"coefficients", Tensor(coefficients_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__conj(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_conj");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__conj_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_conj_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__conj_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_conj_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__conj_physical(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_conj_physical");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__conj_physical_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_conj_physical.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__conv_depthwise2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_conv_depthwise2d");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len))])
}
pub unsafe fn atg__conv_depthwise2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_conv_depthwise2d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__convert_indices_from_coo_to_csr(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_: i64, out_int32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convert_indices_from_coo_to_csr");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Int(size_, 0)), (c"out_int32", Bool(out_int32_))])
}
pub unsafe fn atg__convert_indices_from_coo_to_csr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_: i64, out_int32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convert_indices_from_coo_to_csr.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Int(size_, 0)), (c"out_int32", Bool(out_int32_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__convert_indices_from_csr_to_coo(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, out_int32_: c_int, transpose_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convert_indices_from_csr_to_coo");
    OPERATOR.fill(out__, 1, &[(c"crow_indices", Tensor(crow_indices_)), (c"col_indices", Tensor(col_indices_)), (c"out_int32", Bool(out_int32_)), (c"transpose", Bool(transpose_))])
}
pub unsafe fn atg__convert_indices_from_csr_to_coo_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, out_int32_: c_int, transpose_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convert_indices_from_csr_to_coo.out");
    OPERATOR.fill(out__, 1, &[(c"crow_indices", Tensor(crow_indices_)), (c"col_indices", Tensor(col_indices_)), (c"out_int32", Bool(out_int32_)), (c"transpose", Bool(transpose_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__convert_weight_to_int4pack(out__: *mut *mut C_tensor, self_: *mut C_tensor, innerKTiles_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_convert_weight_to_int4pack");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"innerKTiles", Int(innerKTiles_, 0))])
}
pub unsafe fn atg__convert_weight_to_int4pack_for_cpu(out__: *mut *mut C_tensor, self_: *mut C_tensor, innerKTiles_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_convert_weight_to_int4pack_for_cpu");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"innerKTiles", Int(innerKTiles_, 0))])
}
pub unsafe fn atg__convolution(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, cudnn_enabled_: c_int, allow_tf32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convolution");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"transposed", Bool(transposed_)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"cudnn_enabled", Bool(cudnn_enabled_)), (c"allow_tf32", Bool(allow_tf32_))])
}
pub unsafe fn atg__convolution_deprecated(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, cudnn_enabled_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convolution.deprecated");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"transposed", Bool(transposed_)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"cudnn_enabled", Bool(cudnn_enabled_))])
}
pub unsafe fn atg__convolution_mode(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_ptr: *const u8, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_convolution_mode");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Text(padding_ptr, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg__convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, cudnn_enabled_: c_int, allow_tf32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"transposed", Bool(transposed_)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"cudnn_enabled", Bool(cudnn_enabled_)), (c"allow_tf32", Bool(allow_tf32_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__copy_from(out__: *mut *mut C_tensor, self_: *mut C_tensor, dst_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_copy_from");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dst", Tensor(dst_)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__copy_from_and_resize(out__: *mut *mut C_tensor, self_: *mut C_tensor, dst_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_copy_from_and_resize");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dst", Tensor(dst_))])
}
pub unsafe fn atg__copy_from_and_resize_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dst_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_copy_from_and_resize.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dst", Tensor(dst_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__copy_from_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dst_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_copy_from.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dst", Tensor(dst_)), (c"non_blocking", Bool(non_blocking_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__cslt_compress(out__: *mut *mut C_tensor, input_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_cslt_compress");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_))])
}
pub unsafe fn atg__cslt_sparse_mm(out__: *mut *mut C_tensor, compressed_A_: *mut C_tensor, dense_B_: *mut C_tensor, bias_: *mut C_tensor, alpha_: *mut C_tensor, out_dtype_: c_int, transpose_result_: c_int, alg_id_: i64, split_k_: i64, split_k_mode_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_cslt_sparse_mm");
    OPERATOR.fill(out__, 1, &[(c"compressed_A", Tensor(compressed_A_)), (c"dense_B", Tensor(dense_B_)), (c"bias", Tensor(bias_)), (c"alpha", Tensor(alpha_)), (c"out_dtype", Dtype(out_dtype_)), (c"transpose_result", Bool(transpose_result_)), (c"alg_id", Int(alg_id_, 0)), (c"split_k", Int(split_k_, 0)), (c"split_k_mode", Int(split_k_mode_, 0))])
}
pub unsafe fn atg__cslt_sparse_mm_search(compressed_A_: *mut C_tensor, dense_B_: *mut C_tensor, bias_: *mut C_tensor, alpha_: *mut C_tensor, out_dtype_: c_int, transpose_result_: c_int) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_cslt_sparse_mm_search");
    OPERATOR.value(&[(c"compressed_A", Tensor(compressed_A_)), (c"dense_B", Tensor(dense_B_)), (c"bias", Tensor(bias_)), (c"alpha", Tensor(alpha_)), (c"out_dtype", Dtype(out_dtype_)), (c"transpose_result", Bool(transpose_result_))])
}
#[inline]
pub unsafe fn atg__ctc_loss(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, zero_infinity_: c_int) {
    report(sys::atg_internal_ctc_loss(out__, out__.add(1), log_probs_, targets_, input_lengths_data, count(input_lengths_len), target_lengths_data, count(target_lengths_len), blank_, zero_infinity_ != 0))
}
#[inline]
pub unsafe fn atg__ctc_loss_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, neg_log_likelihood_: *mut C_tensor, log_alpha_: *mut C_tensor, blank_: i64, zero_infinity_: c_int) {
    report(sys::atg_internal_ctc_loss_backward(out__, grad_, log_probs_, targets_, input_lengths_data, count(input_lengths_len), target_lengths_data, count(target_lengths_len), neg_log_likelihood_, log_alpha_, blank_, zero_infinity_ != 0))
}
pub unsafe fn atg__ctc_loss_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, neg_log_likelihood_: *mut C_tensor, log_alpha_: *mut C_tensor, blank_: i64, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_ctc_loss_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"neg_log_likelihood", Tensor(neg_log_likelihood_)), (c"log_alpha", Tensor(log_alpha_)), (c"blank", Int(blank_, 0)), (c"zero_infinity", Bool(zero_infinity_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg__ctc_loss_backward_tensor(out__: *mut *mut C_tensor, grad_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, neg_log_likelihood_: *mut C_tensor, log_alpha_: *mut C_tensor, blank_: i64, zero_infinity_: c_int) {
    report(sys::atg_internal_ctc_loss_backward_tensor(out__, grad_, log_probs_, targets_, input_lengths_, target_lengths_, neg_log_likelihood_, log_alpha_, blank_, zero_infinity_ != 0))
}
pub unsafe fn atg__ctc_loss_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_ctc_loss.out");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0)), (c"zero_infinity", Bool(zero_infinity_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg__ctc_loss_tensor(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64, zero_infinity_: c_int) {
    report(sys::atg_internal_ctc_loss_tensor(out__, out__.add(1), log_probs_, targets_, input_lengths_, target_lengths_, blank_, zero_infinity_ != 0))
}
pub unsafe fn atg__ctc_loss_tensor_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_ctc_loss.Tensor_out");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Tensor(input_lengths_)), (c"target_lengths", Tensor(target_lengths_)), (c"blank", Int(blank_, 0)), (c"zero_infinity", Bool(zero_infinity_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__cudnn_attention_backward(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, out_: *mut C_tensor, logsumexp_: *mut C_tensor, philox_seed_: *mut C_tensor, philox_offset_: *mut C_tensor, attn_bias_: *mut C_tensor, cum_seq_q_: *mut C_tensor, cum_seq_k_: *mut C_tensor, max_q_: i64, max_k_: i64, dropout_p_: f64, is_causal_: c_int, scale_v: f64, scale_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_attention_backward");
    OPERATOR.fill(out__, 3, &[(c"grad_out", Tensor(grad_out_)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"out", Tensor(out_)), (c"logsumexp", Tensor(logsumexp_)), (c"philox_seed", Tensor(philox_seed_)), (c"philox_offset", Tensor(philox_offset_)), (c"attn_bias", Tensor(attn_bias_)), (c"cum_seq_q", Tensor(cum_seq_q_)), (c"cum_seq_k", Tensor(cum_seq_k_)), (c"max_q", Int(max_q_, 0)), (c"max_k", Int(max_k_, 0)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"scale", Real(scale_v, scale_null))])
}
#[allow(unused_variables)]
pub unsafe fn atg__cudnn_attention_forward_no_dropout_inplace(out__: *mut *mut C_tensor, out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, cum_seq_q_: *mut C_tensor, cum_seq_k_: *mut C_tensor, max_q_: i64, max_k_: i64, is_causal_: c_int, scale_v: f64, scale_null: i8, seqused_k_: *mut C_tensor, block_table_: *mut C_tensor) {
    no_operator("atg__cudnn_attention_forward_no_dropout_inplace")
}
pub unsafe fn atg__cudnn_ctc_loss(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, deterministic_: c_int, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_ctc_loss");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0)), (c"deterministic", Bool(deterministic_)), (c"zero_infinity", Bool(zero_infinity_))])
}
pub unsafe fn atg__cudnn_ctc_loss_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, deterministic_: c_int, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_ctc_loss.out");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0)), (c"deterministic", Bool(deterministic_)), (c"zero_infinity", Bool(zero_infinity_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__cudnn_ctc_loss_tensor(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64, deterministic_: c_int, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_ctc_loss.Tensor");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Tensor(input_lengths_)), (c"target_lengths", Tensor(target_lengths_)), (c"blank", Int(blank_, 0)), (c"deterministic", Bool(deterministic_)), (c"zero_infinity", Bool(zero_infinity_))])
}
pub unsafe fn atg__cudnn_init_dropout_state(out__: *mut *mut C_tensor, dropout_: f64, train_: c_int, dropout_seed_: i64, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_init_dropout_state");
    OPERATOR.fill(out__, 1, &[(c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"dropout_seed", Int(dropout_seed_, 0)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__cudnn_init_dropout_state_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, dropout_: f64, train_: c_int, dropout_seed_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_init_dropout_state.out");
    OPERATOR.fill(out__, 1, &[(c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"dropout_seed", Int(dropout_seed_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__cudnn_rnn(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_data: *const *mut C_tensor, weight_len: c_int, weight_stride0_: i64, weight_buf_: *mut C_tensor, hx_: *mut C_tensor, cx_: *mut C_tensor, mode_: i64, hidden_size_: i64, proj_size_: i64, num_layers_: i64, batch_first_: c_int, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, dropout_state_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_rnn");
    OPERATOR.fill(out__, 5, &[(c"input", Tensor(input_)), (c"weight", Tensors(weight_data, weight_len)), (c"weight_stride0", Int(weight_stride0_, 0)), (c"weight_buf", Tensor(weight_buf_)), (c"hx", Tensor(hx_)), (c"cx", Tensor(cx_)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"proj_size", Int(proj_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"batch_first", Bool(batch_first_)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"dropout_state", Tensor(dropout_state_))])
}
pub unsafe fn atg__cudnn_rnn_flatten_weight(out__: *mut *mut C_tensor, weight_arr_data: *const *mut C_tensor, weight_arr_len: c_int, weight_stride0_: i64, input_size_: i64, mode_: i64, hidden_size_: i64, proj_size_: i64, num_layers_: i64, batch_first_: c_int, bidirectional_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_rnn_flatten_weight");
    OPERATOR.fill(out__, 1, &[(c"weight_arr", Tensors(weight_arr_data, weight_arr_len)), (c"weight_stride0", Int(weight_stride0_, 0)), (c"input_size", Int(input_size_, 0)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"proj_size", Int(proj_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"batch_first", Bool(batch_first_)), (c"bidirectional", Bool(bidirectional_))])
}
pub unsafe fn atg__cudnn_rnn_flatten_weight_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, weight_arr_data: *const *mut C_tensor, weight_arr_len: c_int, weight_stride0_: i64, input_size_: i64, mode_: i64, hidden_size_: i64, proj_size_: i64, num_layers_: i64, batch_first_: c_int, bidirectional_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_rnn_flatten_weight.out");
    OPERATOR.fill(out__, 1, &[(c"weight_arr", Tensors(weight_arr_data, weight_arr_len)), (c"weight_stride0", Int(weight_stride0_, 0)), (c"input_size", Int(input_size_, 0)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"proj_size", Int(proj_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"batch_first", Bool(batch_first_)), (c"bidirectional", Bool(bidirectional_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__cudnn_rnn_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, out4_: *mut C_tensor, input_: *mut C_tensor, weight_data: *const *mut C_tensor, weight_len: c_int, weight_stride0_: i64, weight_buf_: *mut C_tensor, hx_: *mut C_tensor, cx_: *mut C_tensor, mode_: i64, hidden_size_: i64, proj_size_: i64, num_layers_: i64, batch_first_: c_int, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, dropout_state_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_cudnn_rnn.out");
    OPERATOR.fill(out__, 5, &[(c"input", Tensor(input_)), (c"weight", Tensors(weight_data, weight_len)), (c"weight_stride0", Int(weight_stride0_, 0)), (c"weight_buf", Tensor(weight_buf_)), (c"hx", Tensor(hx_)), (c"cx", Tensor(cx_)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"proj_size", Int(proj_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"batch_first", Bool(batch_first_)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"dropout_state", Tensor(dropout_state_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_)), (c"out4", Tensor(out4_))])
}
pub unsafe fn atg__debug_has_internal_overlap(self_: *mut C_tensor) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_debug_has_internal_overlap");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__dim_arange(out__: *mut *mut C_tensor, like_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_dim_arange");
    OPERATOR.fill(out__, 1, &[(c"like", Tensor(like_)), (c"dim", Int(dim_, 0))])
}
pub unsafe fn atg__dimi(self_: *mut C_tensor) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_dimI");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__dimv(self_: *mut C_tensor) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_dimV");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__dirichlet_grad(out__: *mut *mut C_tensor, x_: *mut C_tensor, alpha_: *mut C_tensor, total_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_dirichlet_grad");
    OPERATOR.fill(out__, 1, &[(c"x", Tensor(x_)), (c"alpha", Tensor(alpha_)), (c"total", Tensor(total_))])
}
pub unsafe fn atg__dirichlet_grad_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, alpha_: *mut C_tensor, total_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_dirichlet_grad.out");
    OPERATOR.fill(out__, 1, &[(c"x", Tensor(x_)), (c"alpha", Tensor(alpha_)), (c"total", Tensor(total_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__dyn_quant_matmul_4bit(out__: *mut *mut C_tensor, inp_: *mut C_tensor, packed_weights_: *mut C_tensor, block_size_: i64, in_features_: i64, out_features_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_dyn_quant_matmul_4bit");
    OPERATOR.fill(out__, 1, &[(c"inp", Tensor(inp_)), (c"packed_weights", Tensor(packed_weights_)), (c"block_size", Int(block_size_, 0)), (c"in_features", Int(in_features_, 0)), (c"out_features", Int(out_features_, 0))])
}
pub unsafe fn atg__dyn_quant_pack_4bit_weight(out__: *mut *mut C_tensor, weights_: *mut C_tensor, scales_zeros_: *mut C_tensor, bias_: *mut C_tensor, block_size_: i64, in_features_: i64, out_features_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_dyn_quant_pack_4bit_weight");
    OPERATOR.fill(out__, 1, &[(c"weights", Tensor(weights_)), (c"scales_zeros", Tensor(scales_zeros_)), (c"bias", Tensor(bias_)), (c"block_size", Int(block_size_, 0)), (c"in_features", Int(in_features_, 0)), (c"out_features", Int(out_features_, 0))])
}
pub unsafe fn atg__efficient_attention_backward(out__: *mut *mut C_tensor, grad_out__: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, bias_: *mut C_tensor, out_: *mut C_tensor, cu_seqlens_q_: *mut C_tensor, cu_seqlens_k_: *mut C_tensor, max_seqlen_q_: i64, max_seqlen_k_: i64, logsumexp_: *mut C_tensor, dropout_p_: f64, philox_seed_: *mut C_tensor, philox_offset_: *mut C_tensor, custom_mask_type_: i64, bias_requires_grad_: c_int, scale_v: f64, scale_null: i8, num_splits_key_v: i64, num_splits_key_null: i8, window_size_v: i64, window_size_null: i8, shared_storage_dqdkdv_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_efficient_attention_backward");
    OPERATOR.fill(out__, 4, &[(c"grad_out_", Tensor(grad_out__)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"bias", Tensor(bias_)), (c"out", Tensor(out_)), (c"cu_seqlens_q", Tensor(cu_seqlens_q_)), (c"cu_seqlens_k", Tensor(cu_seqlens_k_)), (c"max_seqlen_q", Int(max_seqlen_q_, 0)), (c"max_seqlen_k", Int(max_seqlen_k_, 0)), (c"logsumexp", Tensor(logsumexp_)), (c"dropout_p", Real(dropout_p_, 0)), (c"philox_seed", Tensor(philox_seed_)), (c"philox_offset", Tensor(philox_offset_)), (c"custom_mask_type", Int(custom_mask_type_, 0)), (c"bias_requires_grad", Bool(bias_requires_grad_)), (c"scale", Real(scale_v, scale_null)), (c"num_splits_key", Int(num_splits_key_v, num_splits_key_null)), (c"window_size", Int(window_size_v, window_size_null)), (c"shared_storage_dqdkdv", Bool(shared_storage_dqdkdv_))])
}
pub unsafe fn atg__efficientzerotensor(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_efficientzerotensor");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__efficientzerotensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_efficientzerotensor.out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__embedding_bag(out__: *mut *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, include_last_offset_: c_int, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag");
    OPERATOR.fill(out__, 4, &[(c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"sparse", Bool(sparse_)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"include_last_offset", Bool(include_last_offset_)), (c"padding_idx", Int(padding_idx_, 0))])
}
pub unsafe fn atg__embedding_bag_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, offset2bag_: *mut C_tensor, bag_size_: *mut C_tensor, maximum_indices_: *mut C_tensor, num_weights_: i64, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"offset2bag", Tensor(offset2bag_)), (c"bag_size", Tensor(bag_size_)), (c"maximum_indices", Tensor(maximum_indices_)), (c"num_weights", Int(num_weights_, 0)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"sparse", Bool(sparse_)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"padding_idx", Int(padding_idx_, 0))])
}
pub unsafe fn atg__embedding_bag_dense_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, indices_: *mut C_tensor, offset2bag_: *mut C_tensor, bag_size_: *mut C_tensor, maximum_indices_: *mut C_tensor, num_weights_: i64, scale_grad_by_freq_: c_int, mode_: i64, per_sample_weights_: *mut C_tensor, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_dense_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"indices", Tensor(indices_)), (c"offset2bag", Tensor(offset2bag_)), (c"bag_size", Tensor(bag_size_)), (c"maximum_indices", Tensor(maximum_indices_)), (c"num_weights", Int(num_weights_, 0)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"padding_idx", Int(padding_idx_, 0))])
}
pub unsafe fn atg__embedding_bag_dense_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_: *mut C_tensor, indices_: *mut C_tensor, offset2bag_: *mut C_tensor, bag_size_: *mut C_tensor, maximum_indices_: *mut C_tensor, num_weights_: i64, scale_grad_by_freq_: c_int, mode_: i64, per_sample_weights_: *mut C_tensor, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_dense_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"indices", Tensor(indices_)), (c"offset2bag", Tensor(offset2bag_)), (c"bag_size", Tensor(bag_size_)), (c"maximum_indices", Tensor(maximum_indices_)), (c"num_weights", Int(num_weights_, 0)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"padding_idx", Int(padding_idx_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__embedding_bag_forward_only(out__: *mut *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, include_last_offset_: c_int, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_forward_only");
    OPERATOR.fill(out__, 4, &[(c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"sparse", Bool(sparse_)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"include_last_offset", Bool(include_last_offset_)), (c"padding_idx", Int(padding_idx_, 0))])
}
pub unsafe fn atg__embedding_bag_forward_only_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, include_last_offset_: c_int, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_forward_only.out");
    OPERATOR.fill(out__, 4, &[(c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"sparse", Bool(sparse_)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"include_last_offset", Bool(include_last_offset_)), (c"padding_idx", Int(padding_idx_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_))])
}
pub unsafe fn atg__embedding_bag_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, include_last_offset_: c_int, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag.out");
    OPERATOR.fill(out__, 4, &[(c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"sparse", Bool(sparse_)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"include_last_offset", Bool(include_last_offset_)), (c"padding_idx", Int(padding_idx_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_))])
}
pub unsafe fn atg__embedding_bag_per_sample_weights_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, offset2bag_: *mut C_tensor, mode_: i64, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_per_sample_weights_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"offset2bag", Tensor(offset2bag_)), (c"mode", Int(mode_, 0)), (c"padding_idx", Int(padding_idx_, 0))])
}
pub unsafe fn atg__embedding_bag_per_sample_weights_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_: *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, offset2bag_: *mut C_tensor, mode_: i64, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_per_sample_weights_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"offset2bag", Tensor(offset2bag_)), (c"mode", Int(mode_, 0)), (c"padding_idx", Int(padding_idx_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__embedding_bag_sparse_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, offset2bag_: *mut C_tensor, bag_size_: *mut C_tensor, num_weights_: i64, scale_grad_by_freq_: c_int, mode_: i64, per_sample_weights_: *mut C_tensor, padding_idx_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_embedding_bag_sparse_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"offset2bag", Tensor(offset2bag_)), (c"bag_size", Tensor(bag_size_)), (c"num_weights", Int(num_weights_, 0)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"mode", Int(mode_, 0)), (c"per_sample_weights", Tensor(per_sample_weights_)), (c"padding_idx", Int(padding_idx_, 0))])
}
pub unsafe fn atg__empty_affine_quantized(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int, scale_: f64, zero_point_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_empty_affine_quantized");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device)), (c"scale", Real(scale_, 0)), (c"zero_point", Int(zero_point_, 0))])
}
pub unsafe fn atg__empty_affine_quantized_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int, scale_: f64, zero_point_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_empty_affine_quantized.out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"scale", Real(scale_, 0)), (c"zero_point", Int(zero_point_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__empty_per_channel_affine_quantized(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, scales_: *mut C_tensor, zero_points_: *mut C_tensor, axis_: i64, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_empty_per_channel_affine_quantized");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"scales", Tensor(scales_)), (c"zero_points", Tensor(zero_points_)), (c"axis", Int(axis_, 0)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__empty_per_channel_affine_quantized_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int, scales_: *mut C_tensor, zero_points_: *mut C_tensor, axis_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_empty_per_channel_affine_quantized.out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"scales", Tensor(scales_)), (c"zero_points", Tensor(zero_points_)), (c"axis", Int(axis_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__euclidean_dist(out__: *mut *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_euclidean_dist");
    OPERATOR.fill(out__, 1, &[(c"x1", Tensor(x1_)), (c"x2", Tensor(x2_))])
}
pub unsafe fn atg__euclidean_dist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_euclidean_dist.out");
    OPERATOR.fill(out__, 1, &[(c"x1", Tensor(x1_)), (c"x2", Tensor(x2_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__fake_quantize_learnable_per_channel_affine(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64, quant_min_: i64, quant_max_: i64, grad_factor_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_learnable_per_channel_affine");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"axis", Int(axis_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"grad_factor", Real(grad_factor_, 0))])
}
pub unsafe fn atg__fake_quantize_learnable_per_channel_affine_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64, quant_min_: i64, quant_max_: i64, grad_factor_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_learnable_per_channel_affine_backward");
    OPERATOR.fill(out__, 3, &[(c"grad", Tensor(grad_)), (c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"axis", Int(axis_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"grad_factor", Real(grad_factor_, 0))])
}
pub unsafe fn atg__fake_quantize_learnable_per_channel_affine_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64, quant_min_: i64, quant_max_: i64, grad_factor_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_learnable_per_channel_affine.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"axis", Int(axis_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"grad_factor", Real(grad_factor_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__fake_quantize_learnable_per_tensor_affine(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, quant_min_: i64, quant_max_: i64, grad_factor_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_learnable_per_tensor_affine");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"grad_factor", Real(grad_factor_, 0))])
}
pub unsafe fn atg__fake_quantize_learnable_per_tensor_affine_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, quant_min_: i64, quant_max_: i64, grad_factor_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_learnable_per_tensor_affine_backward");
    OPERATOR.fill(out__, 3, &[(c"grad", Tensor(grad_)), (c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"grad_factor", Real(grad_factor_, 0))])
}
pub unsafe fn atg__fake_quantize_learnable_per_tensor_affine_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, quant_min_: i64, quant_max_: i64, grad_factor_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_learnable_per_tensor_affine.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"grad_factor", Real(grad_factor_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__fake_quantize_per_tensor_affine_cachemask_tensor_qparams(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, fake_quant_enabled_: *mut C_tensor, quant_min_: i64, quant_max_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"fake_quant_enabled", Tensor(fake_quant_enabled_)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0))])
}
pub unsafe fn atg__fake_quantize_per_tensor_affine_cachemask_tensor_qparams_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, fake_quant_enabled_: *mut C_tensor, quant_min_: i64, quant_max_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"fake_quant_enabled", Tensor(fake_quant_enabled_)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__fft_c2c(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, normalization_: i64, forward_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fft_c2c");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"normalization", Int(normalization_, 0)), (c"forward", Bool(forward_))])
}
pub unsafe fn atg__fft_c2c_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, normalization_: i64, forward_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fft_c2c.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"normalization", Int(normalization_, 0)), (c"forward", Bool(forward_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__fft_c2r(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, normalization_: i64, last_dim_size_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fft_c2r");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"normalization", Int(normalization_, 0)), (c"last_dim_size", Int(last_dim_size_, 0))])
}
pub unsafe fn atg__fft_c2r_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, normalization_: i64, last_dim_size_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fft_c2r.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"normalization", Int(normalization_, 0)), (c"last_dim_size", Int(last_dim_size_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__fft_r2c(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, normalization_: i64, onesided_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fft_r2c");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"normalization", Int(normalization_, 0)), (c"onesided", Bool(onesided_))])
}
pub unsafe fn atg__fft_r2c_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, normalization_: i64, onesided_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fft_r2c.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"normalization", Int(normalization_, 0)), (c"onesided", Bool(onesided_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__fill_mem_eff_dropout_mask_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dropout_p_: f64, seed_: i64, offset_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fill_mem_eff_dropout_mask_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dropout_p", Real(dropout_p_, 0)), (c"seed", Int(seed_, 0)), (c"offset", Int(offset_, 0))])
}
pub unsafe fn atg__flash_attention_backward(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, out_: *mut C_tensor, logsumexp_: *mut C_tensor, cum_seq_q_: *mut C_tensor, cum_seq_k_: *mut C_tensor, max_q_: i64, max_k_: i64, dropout_p_: f64, is_causal_: c_int, rng_state_: *mut C_tensor, unused_: *mut C_tensor, scale_v: f64, scale_null: i8, window_size_left_v: i64, window_size_left_null: i8, window_size_right_v: i64, window_size_right_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_flash_attention_backward");
    OPERATOR.fill(out__, 3, &[(c"grad_out", Tensor(grad_out_)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"out", Tensor(out_)), (c"logsumexp", Tensor(logsumexp_)), (c"cum_seq_q", Tensor(cum_seq_q_)), (c"cum_seq_k", Tensor(cum_seq_k_)), (c"max_q", Int(max_q_, 0)), (c"max_k", Int(max_k_, 0)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"rng_state", Tensor(rng_state_)), (c"unused", Tensor(unused_)), (c"scale", Real(scale_v, scale_null)), (c"window_size_left", Int(window_size_left_v, window_size_left_null)), (c"window_size_right", Int(window_size_right_v, window_size_right_null))])
}
pub unsafe fn atg__flash_attention_forward_no_dropout_inplace(out__: *mut *mut C_tensor, out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, cum_seq_q_: *mut C_tensor, cum_seq_k_: *mut C_tensor, max_q_: i64, max_k_: i64, dropout_p_: f64, is_causal_: c_int, return_debug_mask_: c_int, scale_v: f64, scale_null: i8, window_size_left_v: i64, window_size_left_null: i8, window_size_right_v: i64, window_size_right_null: i8, seqused_k_: *mut C_tensor, alibi_slopes_: *mut C_tensor, block_table_: *mut C_tensor, num_splits_v: i64, num_splits_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_flash_attention_forward_no_dropout_inplace");
    OPERATOR.fill(out__, 1, &[(c"out", Tensor(out_)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"cum_seq_q", Tensor(cum_seq_q_)), (c"cum_seq_k", Tensor(cum_seq_k_)), (c"max_q", Int(max_q_, 0)), (c"max_k", Int(max_k_, 0)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"return_debug_mask", Bool(return_debug_mask_)), (c"scale", Real(scale_v, scale_null)), (c"window_size_left", Int(window_size_left_v, window_size_left_null)), (c"window_size_right", Int(window_size_right_v, window_size_right_null)), (c"seqused_k", Tensor(seqused_k_)), (c"alibi_slopes", Tensor(alibi_slopes_)), (c"block_table", Tensor(block_table_)), (c"num_splits", Int(num_splits_v, num_splits_null))])
}
pub unsafe fn atg__foobar(out__: *mut *mut C_tensor, self_: *mut C_tensor, arg1_: c_int, arg2_: c_int, arg3_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_foobar");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"arg1", Bool(arg1_)), (c"arg2", Bool(arg2_)), (c"arg3", Bool(arg3_))])
}
pub unsafe fn atg__foobar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, arg1_: c_int, arg2_: c_int, arg3_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_foobar.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"arg1", Bool(arg1_)), (c"arg2", Bool(arg2_)), (c"arg3", Bool(arg3_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__functional_assert_async(out__: *mut *mut C_tensor, self_: *mut C_tensor, assert_msg_ptr: *const u8, assert_msg_len: c_int, dep_token_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_functional_assert_async.msg");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"assert_msg", Text(assert_msg_ptr, assert_msg_len)), (c"dep_token", Tensor(dep_token_))])
}
pub unsafe fn atg__functional_assert_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, assert_msg_ptr: *const u8, assert_msg_len: c_int, dep_token_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_functional_assert_scalar");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"assert_msg", Text(assert_msg_ptr, assert_msg_len)), (c"dep_token", Tensor(dep_token_))])
}
pub unsafe fn atg__functional_sym_constrain_range(out__: *mut *mut C_tensor, size_: *mut C_scalar, min_v: i64, min_null: i8, max_v: i64, max_null: i8, dep_token_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_functional_sym_constrain_range");
    OPERATOR.fill(out__, 1, &[(c"size", Number(size_)), (c"min", Int(min_v, min_null)), (c"max", Int(max_v, max_null)), (c"dep_token", Tensor(dep_token_))])
}
pub unsafe fn atg__functional_sym_constrain_range_for_size(out__: *mut *mut C_tensor, size_: *mut C_scalar, min_v: i64, min_null: i8, max_v: i64, max_null: i8, dep_token_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_functional_sym_constrain_range_for_size");
    OPERATOR.fill(out__, 1, &[(c"size", Number(size_)), (c"min", Int(min_v, min_null)), (c"max", Int(max_v, max_null)), (c"dep_token", Tensor(dep_token_))])
}
pub unsafe fn atg__fused_dropout(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_dropout");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"p", Real(p_, 0))])
}
pub unsafe fn atg__fused_dropout_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_dropout.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"p", Real(p_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__fused_moving_avg_obs_fq_helper(out__: *mut *mut C_tensor, self_: *mut C_tensor, observer_on_: *mut C_tensor, fake_quant_on_: *mut C_tensor, running_min_: *mut C_tensor, running_max_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, averaging_const_: f64, quant_min_: i64, quant_max_: i64, ch_axis_: i64, per_row_fake_quant_: c_int, symmetric_quant_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_moving_avg_obs_fq_helper");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"observer_on", Tensor(observer_on_)), (c"fake_quant_on", Tensor(fake_quant_on_)), (c"running_min", Tensor(running_min_)), (c"running_max", Tensor(running_max_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"averaging_const", Real(averaging_const_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"ch_axis", Int(ch_axis_, 0)), (c"per_row_fake_quant", Bool(per_row_fake_quant_)), (c"symmetric_quant", Bool(symmetric_quant_))])
}
pub unsafe fn atg__fused_moving_avg_obs_fq_helper_functional(out__: *mut *mut C_tensor, self_: *mut C_tensor, observer_on_: *mut C_tensor, fake_quant_on_: *mut C_tensor, running_min_: *mut C_tensor, running_max_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, averaging_const_: f64, quant_min_: i64, quant_max_: i64, ch_axis_: i64, per_row_fake_quant_: c_int, symmetric_quant_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_moving_avg_obs_fq_helper_functional");
    OPERATOR.fill(out__, 6, &[(c"self", Tensor(self_)), (c"observer_on", Tensor(observer_on_)), (c"fake_quant_on", Tensor(fake_quant_on_)), (c"running_min", Tensor(running_min_)), (c"running_max", Tensor(running_max_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"averaging_const", Real(averaging_const_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"ch_axis", Int(ch_axis_, 0)), (c"per_row_fake_quant", Bool(per_row_fake_quant_)), (c"symmetric_quant", Bool(symmetric_quant_))])
}
pub unsafe fn atg__fused_moving_avg_obs_fq_helper_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, observer_on_: *mut C_tensor, fake_quant_on_: *mut C_tensor, running_min_: *mut C_tensor, running_max_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, averaging_const_: f64, quant_min_: i64, quant_max_: i64, ch_axis_: i64, per_row_fake_quant_: c_int, symmetric_quant_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_moving_avg_obs_fq_helper.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"observer_on", Tensor(observer_on_)), (c"fake_quant_on", Tensor(fake_quant_on_)), (c"running_min", Tensor(running_min_)), (c"running_max", Tensor(running_max_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"averaging_const", Real(averaging_const_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"ch_axis", Int(ch_axis_, 0)), (c"per_row_fake_quant", Bool(per_row_fake_quant_)), (c"symmetric_quant", Bool(symmetric_quant_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__fused_rms_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, normalized_shape_data: *const i64, normalized_shape_len: c_int, weight_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_rms_norm");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"normalized_shape", Ints(normalized_shape_data, normalized_shape_len)), (c"weight", Tensor(weight_)), (c"eps", Real(eps_v, eps_null))])
}
pub unsafe fn atg__fused_sdp_choice(query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, attn_mask_: *mut C_tensor, dropout_p_: f64, is_causal_: c_int, scale_v: f64, scale_null: i8, enable_gqa_: c_int) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_fused_sdp_choice");
    OPERATOR.value(&[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"attn_mask", Tensor(attn_mask_)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"scale", Real(scale_v, scale_null)), (c"enable_gqa", Bool(enable_gqa_))])
}
pub unsafe fn atg__fw_primal(out__: *mut *mut C_tensor, self_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fw_primal");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"level", Int(level_, 0))])
}
pub unsafe fn atg__fw_primal_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fw_primal_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"level", Int(level_, 0))])
}
pub unsafe fn atg__fw_primal_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_fw_primal_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"level", Int(level_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__gather_sparse_backward(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, grad_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_gather_sparse_backward");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"index", Tensor(index_)), (c"grad", Tensor(grad_))])
}
pub unsafe fn atg__grid_sampler_2d_cpu_fallback(out__: *mut *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_grid_sampler_2d_cpu_fallback");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"grid", Tensor(grid_)), (c"interpolation_mode", Int(interpolation_mode_, 0)), (c"padding_mode", Int(padding_mode_, 0)), (c"align_corners", Bool(align_corners_))])
}
pub unsafe fn atg__grid_sampler_2d_cpu_fallback_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_grid_sampler_2d_cpu_fallback_backward");
    OPERATOR.fill(out__, 2, &[(c"grad_output", Tensor(grad_output_)), (c"input", Tensor(input_)), (c"grid", Tensor(grid_)), (c"interpolation_mode", Int(interpolation_mode_, 0)), (c"padding_mode", Int(padding_mode_, 0)), (c"align_corners", Bool(align_corners_))])
}
pub unsafe fn atg__grid_sampler_2d_cpu_fallback_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_grid_sampler_2d_cpu_fallback.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"grid", Tensor(grid_)), (c"interpolation_mode", Int(interpolation_mode_, 0)), (c"padding_mode", Int(padding_mode_, 0)), (c"align_corners", Bool(align_corners_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__grouped_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, offs_: *mut C_tensor, bias_: *mut C_tensor, out_dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_grouped_mm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"offs", Tensor(offs_)), (c"bias", Tensor(bias_)), (c"out_dtype", Dtype(out_dtype_))])
}
pub unsafe fn atg__has_compatible_shallow_copy_type(self_: *mut C_tensor, from_: *mut C_tensor) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_has_compatible_shallow_copy_type");
    OPERATOR.value(&[(c"self", Tensor(self_)), (c"from", Tensor(from_))])
}
pub unsafe fn atg__has_same_storage_numel(self_: *mut C_tensor, other_: *mut C_tensor) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_has_same_storage_numel");
    OPERATOR.value(&[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__histogramdd_bin_edges(self_: *mut C_tensor, bins_data: *const i64, bins_len: c_int, range_data: *const f64, range_len: c_int, weight_: *mut C_tensor, density_: c_int) -> *mut *mut C_tensor {
    static OPERATOR: Operator = Operator::new(c"aten::_histogramdd_bin_edges");
    OPERATOR.value(&[(c"self", Tensor(self_)), (c"bins", Ints(bins_data, bins_len)), (c"range", Reals(range_data, range_len)), (c"weight", Tensor(weight_)), (c"density", Bool(density_))])
}
pub unsafe fn atg__histogramdd_bin_edges_out(out_data: *const *mut C_tensor, out_len: c_int, self_: *mut C_tensor, bins_data: *const i64, bins_len: c_int, range_data: *const f64, range_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_histogramdd_bin_edges.out");
    OPERATOR.fill(null_mut(), 0, &[(c"self", Tensor(self_)), (c"bins", Ints(bins_data, bins_len)), (c"range", Reals(range_data, range_len)), (c"weight", Tensor(weight_)), (c"density", Bool(density_)), (c"out", Tensors(out_data, out_len))])
}
pub unsafe fn atg__histogramdd_from_bin_cts(out__: *mut *mut C_tensor, self_: *mut C_tensor, bins_data: *const i64, bins_len: c_int, range_data: *const f64, range_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_histogramdd_from_bin_cts");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"bins", Ints(bins_data, bins_len)), (c"range", Reals(range_data, range_len)), (c"weight", Tensor(weight_)), (c"density", Bool(density_))])
}
pub unsafe fn atg__histogramdd_from_bin_cts_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, bins_data: *const i64, bins_len: c_int, range_data: *const f64, range_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_histogramdd_from_bin_cts.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"bins", Ints(bins_data, bins_len)), (c"range", Reals(range_data, range_len)), (c"weight", Tensor(weight_)), (c"density", Bool(density_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__histogramdd_from_bin_tensors(out__: *mut *mut C_tensor, self_: *mut C_tensor, bins_data: *const *mut C_tensor, bins_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_histogramdd_from_bin_tensors");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"bins", Tensors(bins_data, bins_len)), (c"weight", Tensor(weight_)), (c"density", Bool(density_))])
}
pub unsafe fn atg__histogramdd_from_bin_tensors_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, bins_data: *const *mut C_tensor, bins_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_histogramdd_from_bin_tensors.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"bins", Tensors(bins_data, bins_len)), (c"weight", Tensor(weight_)), (c"density", Bool(density_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__index_put_impl(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int, unsafe_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_index_put_impl");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensors(indices_data, indices_len)), (c"values", Tensor(values_)), (c"accumulate", Bool(accumulate_)), (c"unsafe", Bool(unsafe_))])
}
pub unsafe fn atg__index_put_impl_(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int, unsafe_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_index_put_impl_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensors(indices_data, indices_len)), (c"values", Tensor(values_)), (c"accumulate", Bool(accumulate_)), (c"unsafe", Bool(unsafe_))])
}
pub unsafe fn atg__index_put_impl_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int, unsafe_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_index_put_impl.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensors(indices_data, indices_len)), (c"values", Tensor(values_)), (c"accumulate", Bool(accumulate_)), (c"unsafe", Bool(unsafe_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__indices(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_indices");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__indices_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_indices_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__indices_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_indices_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__int_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_int_mm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_))])
}
pub unsafe fn atg__int_mm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_int_mm.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__is_all_true(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_is_all_true");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__is_any_true(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_is_any_true");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__is_zerotensor(self_: *mut C_tensor) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_is_zerotensor");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__lazy_clone(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_lazy_clone");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__linalg_check_errors(info_: *mut C_tensor, api_name_ptr: *const u8, api_name_len: c_int, is_matrix_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_check_errors");
    OPERATOR.fill(null_mut(), 0, &[(c"info", Tensor(info_)), (c"api_name", Text(api_name_ptr, api_name_len)), (c"is_matrix", Bool(is_matrix_))])
}
pub unsafe fn atg__linalg_det(out__: *mut *mut C_tensor, A_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_det");
    OPERATOR.fill(out__, 3, &[(c"A", Tensor(A_))])
}
pub unsafe fn atg__linalg_det_result(out__: *mut *mut C_tensor, result_: *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, A_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_det.result");
    OPERATOR.fill(out__, 3, &[(c"A", Tensor(A_)), (c"result", Tensor(result_)), (c"LU", Tensor(LU_)), (c"pivots", Tensor(pivots_))])
}
pub unsafe fn atg__linalg_eigh(out__: *mut *mut C_tensor, A_: *mut C_tensor, UPLO_ptr: *const u8, UPLO_len: c_int, compute_v_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_eigh");
    OPERATOR.fill(out__, 2, &[(c"A", Tensor(A_)), (c"UPLO", Text(UPLO_ptr, UPLO_len)), (c"compute_v", Bool(compute_v_))])
}
pub unsafe fn atg__linalg_eigh_eigenvalues(out__: *mut *mut C_tensor, eigenvalues_: *mut C_tensor, eigenvectors_: *mut C_tensor, A_: *mut C_tensor, UPLO_ptr: *const u8, UPLO_len: c_int, compute_v_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_eigh.eigenvalues");
    OPERATOR.fill(out__, 2, &[(c"A", Tensor(A_)), (c"UPLO", Text(UPLO_ptr, UPLO_len)), (c"compute_v", Bool(compute_v_)), (c"eigenvalues", Tensor(eigenvalues_)), (c"eigenvectors", Tensor(eigenvectors_))])
}
pub unsafe fn atg__linalg_eigvals(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_eigvals");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__linalg_slogdet(out__: *mut *mut C_tensor, A_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_slogdet");
    OPERATOR.fill(out__, 4, &[(c"A", Tensor(A_))])
}
pub unsafe fn atg__linalg_slogdet_sign(out__: *mut *mut C_tensor, sign_: *mut C_tensor, logabsdet_: *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, A_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_slogdet.sign");
    OPERATOR.fill(out__, 4, &[(c"A", Tensor(A_)), (c"sign", Tensor(sign_)), (c"logabsdet", Tensor(logabsdet_)), (c"LU", Tensor(LU_)), (c"pivots", Tensor(pivots_))])
}
pub unsafe fn atg__linalg_solve_ex(out__: *mut *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int, check_errors_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_solve_ex");
    OPERATOR.fill(out__, 4, &[(c"A", Tensor(A_)), (c"B", Tensor(B_)), (c"left", Bool(left_)), (c"check_errors", Bool(check_errors_))])
}
pub unsafe fn atg__linalg_solve_ex_result(out__: *mut *mut C_tensor, result_: *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, info_: *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int, check_errors_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_solve_ex.result");
    OPERATOR.fill(out__, 4, &[(c"A", Tensor(A_)), (c"B", Tensor(B_)), (c"left", Bool(left_)), (c"check_errors", Bool(check_errors_)), (c"result", Tensor(result_)), (c"LU", Tensor(LU_)), (c"pivots", Tensor(pivots_)), (c"info", Tensor(info_))])
}
pub unsafe fn atg__linalg_svd(out__: *mut *mut C_tensor, A_: *mut C_tensor, full_matrices_: c_int, compute_uv_: c_int, driver_ptr: *const u8, driver_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_svd");
    OPERATOR.fill(out__, 3, &[(c"A", Tensor(A_)), (c"full_matrices", Bool(full_matrices_)), (c"compute_uv", Bool(compute_uv_)), (c"driver", Text(driver_ptr, driver_len))])
}
pub unsafe fn atg__linalg_svd_u(out__: *mut *mut C_tensor, U_: *mut C_tensor, S_: *mut C_tensor, Vh_: *mut C_tensor, A_: *mut C_tensor, full_matrices_: c_int, compute_uv_: c_int, driver_ptr: *const u8, driver_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_linalg_svd.U");
    OPERATOR.fill(out__, 3, &[(c"A", Tensor(A_)), (c"full_matrices", Bool(full_matrices_)), (c"compute_uv", Bool(compute_uv_)), (c"driver", Text(driver_ptr, driver_len)), (c"U", Tensor(U_)), (c"S", Tensor(S_)), (c"Vh", Tensor(Vh_))])
}
pub unsafe fn atg__log_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_log_softmax");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_))])
}
#[inline]
pub unsafe fn atg__log_softmax_backward_data(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, input_dtype_: c_int) {
    report(sys::atg_internal_log_softmax_backward_data(out__, grad_output_, output_, dim_, dtype(input_dtype_)))
}
#[inline]
pub unsafe fn atg__log_softmax_backward_data_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, input_dtype_: c_int) {
    report(sys::atg_internal_log_softmax_backward_data_out(out__, grad_output_, output_, dim_, dtype(input_dtype_), out_))
}
pub unsafe fn atg__log_softmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_log_softmax.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__logcumsumexp(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_logcumsumexp");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0))])
}
pub unsafe fn atg__logcumsumexp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_logcumsumexp.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__lstm_mps(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_lstm_mps");
    OPERATOR.fill(out__, 6, &[(c"input", Tensor(input_)), (c"hx", Tensors(hx_data, hx_len)), (c"params", Tensors(params_data, params_len)), (c"has_biases", Bool(has_biases_)), (c"num_layers", Int(num_layers_, 0)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_first", Bool(batch_first_))])
}
pub unsafe fn atg__lstm_mps_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, out4_: *mut C_tensor, out5_: *mut C_tensor, input_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_lstm_mps.out");
    OPERATOR.fill(out__, 6, &[(c"input", Tensor(input_)), (c"hx", Tensors(hx_data, hx_len)), (c"params", Tensors(params_data, params_len)), (c"has_biases", Bool(has_biases_)), (c"num_layers", Int(num_layers_, 0)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_first", Bool(batch_first_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_)), (c"out4", Tensor(out4_)), (c"out5", Tensor(out5_))])
}
pub unsafe fn atg__lu_with_info(out__: *mut *mut C_tensor, self_: *mut C_tensor, pivot_: c_int, check_errors_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_lu_with_info");
    OPERATOR.fill(out__, 3, &[(c"self", Tensor(self_)), (c"pivot", Bool(pivot_)), (c"check_errors", Bool(check_errors_))])
}
pub unsafe fn atg__make_dep_token(out__: *mut *mut C_tensor, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_dep_token");
    OPERATOR.fill(out__, 1, &[(c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__make_dual(out__: *mut *mut C_tensor, primal_: *mut C_tensor, tangent_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_dual");
    OPERATOR.fill(out__, 1, &[(c"primal", Tensor(primal_)), (c"tangent", Tensor(tangent_)), (c"level", Int(level_, 0))])
}
pub unsafe fn atg__make_dual_copy(out__: *mut *mut C_tensor, primal_: *mut C_tensor, tangent_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_dual_copy");
    OPERATOR.fill(out__, 1, &[(c"primal", Tensor(primal_)), (c"tangent", Tensor(tangent_)), (c"level", Int(level_, 0))])
}
pub unsafe fn atg__make_dual_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, primal_: *mut C_tensor, tangent_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_dual_copy.out");
    OPERATOR.fill(out__, 1, &[(c"primal", Tensor(primal_)), (c"tangent", Tensor(tangent_)), (c"level", Int(level_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__make_per_channel_quantized_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_per_channel_quantized_tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"axis", Int(axis_, 0))])
}
pub unsafe fn atg__make_per_channel_quantized_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_per_channel_quantized_tensor.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"axis", Int(axis_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__make_per_tensor_quantized_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_per_tensor_quantized_tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Real(scale_, 0)), (c"zero_point", Int(zero_point_, 0))])
}
pub unsafe fn atg__make_per_tensor_quantized_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_make_per_tensor_quantized_tensor.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Real(scale_, 0)), (c"zero_point", Int(zero_point_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__masked_scale(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, scale_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_masked_scale");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"scale", Real(scale_, 0))])
}
pub unsafe fn atg__masked_scale_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, scale_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_masked_scale.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"scale", Real(scale_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__masked_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, dim_v: i64, dim_null: i8, mask_type_v: i64, mask_type_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_masked_softmax");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"dim", Int(dim_v, dim_null)), (c"mask_type", Int(mask_type_v, mask_type_null))])
}
pub unsafe fn atg__masked_softmax_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, mask_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_masked_softmax_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"mask", Tensor(mask_)), (c"dim", Int(dim_v, dim_null))])
}
pub unsafe fn atg__masked_softmax_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, mask_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_masked_softmax_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"mask", Tensor(mask_)), (c"dim", Int(dim_v, dim_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__masked_softmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, dim_v: i64, dim_null: i8, mask_type_v: i64, mask_type_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_masked_softmax.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"dim", Int(dim_v, dim_null)), (c"mask_type", Int(mask_type_v, mask_type_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__mixed_dtypes_linear(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, scale_: *mut C_tensor, bias_: *mut C_tensor, activation_ptr: *const u8, activation_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_mixed_dtypes_linear");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"scale", Tensor(scale_)), (c"bias", Tensor(bias_)), (c"activation", Text(activation_ptr, activation_len))])
}
pub unsafe fn atg__mkldnn_reshape(out__: *mut *mut C_tensor, self_: *mut C_tensor, shape_data: *const i64, shape_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_mkldnn_reshape");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"shape", Ints(shape_data, shape_len))])
}
pub unsafe fn atg__mkldnn_reshape_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, shape_data: *const i64, shape_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_mkldnn_reshape.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"shape", Ints(shape_data, shape_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__mkldnn_transpose(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mkldnn_transpose");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim0", Int(dim0_, 0)), (c"dim1", Int(dim1_, 0))])
}
pub unsafe fn atg__mkldnn_transpose_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mkldnn_transpose_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim0", Int(dim0_, 0)), (c"dim1", Int(dim1_, 0))])
}
pub unsafe fn atg__mkldnn_transpose_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mkldnn_transpose.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim0", Int(dim0_, 0)), (c"dim1", Int(dim1_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__mps_convolution(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mps_convolution");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg__mps_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mps_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__mps_convolution_transpose(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mps_convolution_transpose");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"padding", Ints(padding_data, padding_len)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg__mps_convolution_transpose_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_mps_convolution_transpose.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"padding", Ints(padding_data, padding_len)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__native_batch_norm_legit(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__native_batch_norm_legit_functional(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit_functional");
    OPERATOR.fill(out__, 5, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__native_batch_norm_legit_no_stats(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit.no_stats");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"training", Bool(training_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__native_batch_norm_legit_no_stats_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, save_mean_: *mut C_tensor, save_invstd_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit.no_stats_out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"training", Bool(training_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"out", Tensor(out_)), (c"save_mean", Tensor(save_mean_)), (c"save_invstd", Tensor(save_invstd_))])
}
pub unsafe fn atg__native_batch_norm_legit_no_training(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit_no_training");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0))])
}
pub unsafe fn atg__native_batch_norm_legit_no_training_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit_no_training.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg__native_batch_norm_legit_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, save_mean_: *mut C_tensor, save_invstd_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_batch_norm_legit.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"out", Tensor(out_)), (c"save_mean", Tensor(save_mean_)), (c"save_invstd", Tensor(save_invstd_))])
}
pub unsafe fn atg__native_multi_head_attention(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, embed_dim_: i64, num_head_: i64, qkv_weight_: *mut C_tensor, qkv_bias_: *mut C_tensor, proj_weight_: *mut C_tensor, proj_bias_: *mut C_tensor, mask_: *mut C_tensor, need_weights_: c_int, average_attn_weights_: c_int, mask_type_v: i64, mask_type_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_multi_head_attention");
    OPERATOR.fill(out__, 2, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"embed_dim", Int(embed_dim_, 0)), (c"num_head", Int(num_head_, 0)), (c"qkv_weight", Tensor(qkv_weight_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"proj_weight", Tensor(proj_weight_)), (c"proj_bias", Tensor(proj_bias_)), (c"mask", Tensor(mask_)), (c"need_weights", Bool(need_weights_)), (c"average_attn_weights", Bool(average_attn_weights_)), (c"mask_type", Int(mask_type_v, mask_type_null))])
}
pub unsafe fn atg__native_multi_head_attention_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, embed_dim_: i64, num_head_: i64, qkv_weight_: *mut C_tensor, qkv_bias_: *mut C_tensor, proj_weight_: *mut C_tensor, proj_bias_: *mut C_tensor, mask_: *mut C_tensor, need_weights_: c_int, average_attn_weights_: c_int, mask_type_v: i64, mask_type_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_native_multi_head_attention.out");
    OPERATOR.fill(out__, 2, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"embed_dim", Int(embed_dim_, 0)), (c"num_head", Int(num_head_, 0)), (c"qkv_weight", Tensor(qkv_weight_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"proj_weight", Tensor(proj_weight_)), (c"proj_bias", Tensor(proj_bias_)), (c"mask", Tensor(mask_)), (c"need_weights", Bool(need_weights_)), (c"average_attn_weights", Bool(average_attn_weights_)), (c"mask_type", Int(mask_type_v, mask_type_null)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__neg_view(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_neg_view");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__neg_view_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_neg_view_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__neg_view_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_neg_view_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nested_compute_contiguous_strides_offsets(out__: *mut *mut C_tensor, nested_size_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_compute_contiguous_strides_offsets");
    OPERATOR.fill(out__, 2, &[(c"nested_size", Tensor(nested_size_))])
}
pub unsafe fn atg__nested_from_padded(out__: *mut *mut C_tensor, padded_: *mut C_tensor, cpu_nested_shape_example_: *mut C_tensor, fuse_transform_0213_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_from_padded");
    OPERATOR.fill(out__, 1, &[(c"padded", Tensor(padded_)), (c"cpu_nested_shape_example", Tensor(cpu_nested_shape_example_)), (c"fuse_transform_0213", Bool(fuse_transform_0213_))])
}
pub unsafe fn atg__nested_from_padded_and_nested_example(out__: *mut *mut C_tensor, padded_: *mut C_tensor, nt_example_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_from_padded_and_nested_example");
    OPERATOR.fill(out__, 1, &[(c"padded", Tensor(padded_)), (c"nt_example", Tensor(nt_example_))])
}
pub unsafe fn atg__nested_from_padded_and_nested_example_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, padded_: *mut C_tensor, nt_example_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_from_padded_and_nested_example.out");
    OPERATOR.fill(out__, 1, &[(c"padded", Tensor(padded_)), (c"nt_example", Tensor(nt_example_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nested_from_padded_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, padded_: *mut C_tensor, cpu_nested_shape_example_: *mut C_tensor, fuse_transform_0213_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_from_padded.out");
    OPERATOR.fill(out__, 1, &[(c"padded", Tensor(padded_)), (c"cpu_nested_shape_example", Tensor(cpu_nested_shape_example_)), (c"fuse_transform_0213", Bool(fuse_transform_0213_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nested_from_padded_tensor(out__: *mut *mut C_tensor, padded_: *mut C_tensor, offsets_: *mut C_tensor, dummy_: *mut C_tensor, ragged_idx_: i64, min_seqlen_: *mut C_tensor, max_seqlen_: *mut C_tensor, sum_S_v: i64, sum_S_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_from_padded_tensor");
    OPERATOR.fill(out__, 1, &[(c"padded", Tensor(padded_)), (c"offsets", Tensor(offsets_)), (c"dummy", Tensor(dummy_)), (c"ragged_idx", Int(ragged_idx_, 0)), (c"min_seqlen", Tensor(min_seqlen_)), (c"max_seqlen", Tensor(max_seqlen_)), (c"sum_S", Int(sum_S_v, sum_S_null))])
}
pub unsafe fn atg__nested_get_jagged_dummy(out__: *mut *mut C_tensor, any_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_jagged_dummy");
    OPERATOR.fill(out__, 1, &[(c"any", Tensor(any_))])
}
pub unsafe fn atg__nested_get_lengths(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_lengths");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_max_seqlen(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_max_seqlen");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_min_seqlen(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_min_seqlen");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_offsets(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_offsets");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_ragged_idx(self_: *mut C_tensor) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_ragged_idx");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_values(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_values");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_values_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_values_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__nested_get_values_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_get_values_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nested_select_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_select_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"index", Int(index_, 0))])
}
pub unsafe fn atg__nested_sum_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_sum_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"keepdim", Bool(keepdim_))])
}
pub unsafe fn atg__nested_view_from_buffer(out__: *mut *mut C_tensor, self_: *mut C_tensor, nested_size_: *mut C_tensor, nested_strides_: *mut C_tensor, offsets_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_view_from_buffer");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"nested_size", Tensor(nested_size_)), (c"nested_strides", Tensor(nested_strides_)), (c"offsets", Tensor(offsets_))])
}
pub unsafe fn atg__nested_view_from_buffer_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, nested_size_: *mut C_tensor, nested_strides_: *mut C_tensor, offsets_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_view_from_buffer_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"nested_size", Tensor(nested_size_)), (c"nested_strides", Tensor(nested_strides_)), (c"offsets", Tensor(offsets_))])
}
pub unsafe fn atg__nested_view_from_buffer_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, nested_size_: *mut C_tensor, nested_strides_: *mut C_tensor, offsets_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_view_from_buffer_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"nested_size", Tensor(nested_size_)), (c"nested_strides", Tensor(nested_strides_)), (c"offsets", Tensor(offsets_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nested_view_from_jagged(out__: *mut *mut C_tensor, self_: *mut C_tensor, offsets_: *mut C_tensor, dummy_: *mut C_tensor, lengths_: *mut C_tensor, ragged_idx_: i64, min_seqlen_: *mut C_tensor, max_seqlen_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_view_from_jagged");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"offsets", Tensor(offsets_)), (c"dummy", Tensor(dummy_)), (c"lengths", Tensor(lengths_)), (c"ragged_idx", Int(ragged_idx_, 0)), (c"min_seqlen", Tensor(min_seqlen_)), (c"max_seqlen", Tensor(max_seqlen_))])
}
pub unsafe fn atg__nested_view_from_jagged_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, offsets_: *mut C_tensor, dummy_: *mut C_tensor, lengths_: *mut C_tensor, ragged_idx_: i64, min_seqlen_: *mut C_tensor, max_seqlen_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_view_from_jagged_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"offsets", Tensor(offsets_)), (c"dummy", Tensor(dummy_)), (c"lengths", Tensor(lengths_)), (c"ragged_idx", Int(ragged_idx_, 0)), (c"min_seqlen", Tensor(min_seqlen_)), (c"max_seqlen", Tensor(max_seqlen_))])
}
pub unsafe fn atg__nested_view_from_jagged_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, offsets_: *mut C_tensor, dummy_: *mut C_tensor, lengths_: *mut C_tensor, ragged_idx_: i64, min_seqlen_: *mut C_tensor, max_seqlen_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_nested_view_from_jagged_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"offsets", Tensor(offsets_)), (c"dummy", Tensor(dummy_)), (c"lengths", Tensor(lengths_)), (c"ragged_idx", Int(ragged_idx_, 0)), (c"min_seqlen", Tensor(min_seqlen_)), (c"max_seqlen", Tensor(max_seqlen_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__new_zeros_with_same_feature_meta(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, self_num_batch_dims_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_new_zeros_with_same_feature_meta");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"self_num_batch_dims", Int(self_num_batch_dims_, 0))])
}
pub unsafe fn atg__new_zeros_with_same_feature_meta_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, self_num_batch_dims_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_new_zeros_with_same_feature_meta.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"self_num_batch_dims", Int(self_num_batch_dims_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nnpack_available() -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_nnpack_available");
    OPERATOR.value(&[])
}
pub unsafe fn atg__nnpack_spatial_convolution(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_nnpack_spatial_convolution");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len))])
}
pub unsafe fn atg__nnpack_spatial_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_nnpack_spatial_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__nnz(self_: *mut C_tensor) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_nnz");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__pack_padded_sequence(out__: *mut *mut C_tensor, input_: *mut C_tensor, lengths_: *mut C_tensor, batch_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_pack_padded_sequence");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"lengths", Tensor(lengths_)), (c"batch_first", Bool(batch_first_))])
}
pub unsafe fn atg__pack_padded_sequence_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, input_size_data: *const i64, input_size_len: c_int, batch_sizes_: *mut C_tensor, batch_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_pack_padded_sequence_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"input_size", Ints(input_size_data, input_size_len)), (c"batch_sizes", Tensor(batch_sizes_)), (c"batch_first", Bool(batch_first_))])
}
pub unsafe fn atg__pack_padded_sequence_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, input_: *mut C_tensor, lengths_: *mut C_tensor, batch_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_pack_padded_sequence.out");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"lengths", Tensor(lengths_)), (c"batch_first", Bool(batch_first_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__pad_circular(out__: *mut *mut C_tensor, self_: *mut C_tensor, pad_data: *const i64, pad_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_pad_circular");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"pad", Ints(pad_data, pad_len))])
}
pub unsafe fn atg__pad_enum(out__: *mut *mut C_tensor, self_: *mut C_tensor, pad_data: *const i64, pad_len: c_int, mode_: i64, value_v: f64, value_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_pad_enum");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"pad", Ints(pad_data, pad_len)), (c"mode", Int(mode_, 0)), (c"value", Real(value_v, value_null))])
}
pub unsafe fn atg__pad_packed_sequence(out__: *mut *mut C_tensor, data_: *mut C_tensor, batch_sizes_: *mut C_tensor, batch_first_: c_int, padding_value_: *mut C_scalar, total_length_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_pad_packed_sequence");
    OPERATOR.fill(out__, 2, &[(c"data", Tensor(data_)), (c"batch_sizes", Tensor(batch_sizes_)), (c"batch_first", Bool(batch_first_)), (c"padding_value", Number(padding_value_)), (c"total_length", Int(total_length_, 0))])
}
pub unsafe fn atg__pdist_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, p_: f64, pdist_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_pdist_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"p", Real(p_, 0)), (c"pdist", Tensor(pdist_))])
}
pub unsafe fn atg__pdist_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, p_: f64, pdist_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_pdist_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"p", Real(p_, 0)), (c"pdist", Tensor(pdist_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__philox_key_fold_in(out__: *mut *mut C_tensor, key_: *mut C_tensor, data_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_key_fold_in");
    OPERATOR.fill(out__, 1, &[(c"key", Tensor(key_)), (c"data", Int(data_, 0))])
}
pub unsafe fn atg__philox_key_fold_in_tensor(out__: *mut *mut C_tensor, key_: *mut C_tensor, data_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_key_fold_in.Tensor");
    OPERATOR.fill(out__, 1, &[(c"key", Tensor(key_)), (c"data", Tensor(data_))])
}
pub unsafe fn atg__philox_key_split(out__: *mut *mut C_tensor, key_: *mut C_tensor, num_splits_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_key_split");
    OPERATOR.fill(out__, 1, &[(c"key", Tensor(key_)), (c"num_splits", Int(num_splits_, 0))])
}
pub unsafe fn atg__philox_normal(out__: *mut *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, mean_: f64, std_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_normal");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"key", Tensor(key_)), (c"mean", Real(mean_, 0)), (c"std", Real(std_, 0))])
}
pub unsafe fn atg__philox_normal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, mean_: f64, std_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_normal_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"key", Tensor(key_)), (c"mean", Real(mean_, 0)), (c"std", Real(std_, 0))])
}
pub unsafe fn atg__philox_normal_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, mean_: f64, std_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_normal.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"key", Tensor(key_)), (c"mean", Real(mean_, 0)), (c"std", Real(std_, 0)), (c"out", Tensor(out_))])
}
#[allow(unused_variables)]
pub unsafe fn atg__philox_randint(out__: *mut *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, low_v: i64, low_null: i8, high_v: i64, high_null: i8) {
    no_operator("atg__philox_randint")
}
#[allow(unused_variables)]
pub unsafe fn atg__philox_randint_(out__: *mut *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, low_v: i64, low_null: i8, high_v: i64, high_null: i8) {
    no_operator("atg__philox_randint_")
}
#[allow(unused_variables)]
pub unsafe fn atg__philox_randint_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, low_v: i64, low_null: i8, high_v: i64, high_null: i8) {
    no_operator("atg__philox_randint_out")
}
pub unsafe fn atg__philox_uniform(out__: *mut *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, low_: f64, high_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_uniform");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"key", Tensor(key_)), (c"low", Real(low_, 0)), (c"high", Real(high_, 0))])
}
pub unsafe fn atg__philox_uniform_(out__: *mut *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, low_: f64, high_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_uniform_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"key", Tensor(key_)), (c"low", Real(low_, 0)), (c"high", Real(high_, 0))])
}
pub unsafe fn atg__philox_uniform_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, key_: *mut C_tensor, low_: f64, high_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_philox_uniform.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"key", Tensor(key_)), (c"low", Real(low_, 0)), (c"high", Real(high_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__pin_memory(out__: *mut *mut C_tensor, self_: *mut C_tensor, device_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_pin_memory");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"device", Device(device_))])
}
pub unsafe fn atg__pin_memory_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, device_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_pin_memory.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"device", Device(device_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__prelu_kernel(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_prelu_kernel");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_))])
}
#[inline]
pub unsafe fn atg__prelu_kernel_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor) {
    report(sys::atg_internal_prelu_kernel_backward(out__, out__.add(1), grad_output_, self_, weight_))
}
pub unsafe fn atg__print(s_ptr: *const u8, s_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_print");
    OPERATOR.fill(null_mut(), 0, &[(c"s", Text(s_ptr, s_len))])
}
pub unsafe fn atg__propagate_xla_data(input_: *mut C_tensor, output_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_propagate_xla_data");
    OPERATOR.fill(null_mut(), 0, &[(c"input", Tensor(input_)), (c"output", Tensor(output_))])
}
pub unsafe fn atg__remove_batch_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, level_: i64, batch_size_: i64, out_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_remove_batch_dim");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"level", Int(level_, 0)), (c"batch_size", Int(batch_size_, 0)), (c"out_dim", Int(out_dim_, 0))])
}
pub unsafe fn atg__reshape_alias(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_reshape_alias");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len))])
}
pub unsafe fn atg__reshape_alias_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_reshape_alias_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len))])
}
pub unsafe fn atg__reshape_alias_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_reshape_alias_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__reshape_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_reshape_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len))])
}
pub unsafe fn atg__reshape_from_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, shape_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_reshape_from_tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"shape", Tensor(shape_))])
}
pub unsafe fn atg__resize_output(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, device_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_resize_output");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"device", Device(device_))])
}
pub unsafe fn atg__resize_output_(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, device_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_resize_output_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"device", Device(device_))])
}
pub unsafe fn atg__resize_output_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, device_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_resize_output.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"device", Device(device_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__rowwise_prune(out__: *mut *mut C_tensor, weight_: *mut C_tensor, mask_: *mut C_tensor, compressed_indices_dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_rowwise_prune");
    OPERATOR.fill(out__, 2, &[(c"weight", Tensor(weight_)), (c"mask", Tensor(mask_)), (c"compressed_indices_dtype", Dtype(compressed_indices_dtype_))])
}
pub unsafe fn atg__safe_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_safe_softmax");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sample_dirichlet(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sample_dirichlet");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__sample_dirichlet_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sample_dirichlet.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__saturate_weight_to_fp16(out__: *mut *mut C_tensor, weight_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_saturate_weight_to_fp16");
    OPERATOR.fill(out__, 1, &[(c"weight", Tensor(weight_))])
}
#[allow(unused_variables)]
pub unsafe fn atg__scaled_addmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    no_operator("atg__scaled_addmm")
}
#[allow(unused_variables)]
pub unsafe fn atg__scaled_addmm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    no_operator("atg__scaled_addmm_")
}
#[allow(unused_variables)]
pub unsafe fn atg__scaled_addmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    no_operator("atg__scaled_addmm_out")
}
pub unsafe fn atg__scaled_dot_product_attention_math(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, attn_mask_: *mut C_tensor, dropout_p_: f64, is_causal_: c_int, dropout_mask_: *mut C_tensor, scale_v: f64, scale_null: i8, enable_gqa_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_attention_math");
    OPERATOR.fill(out__, 2, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"attn_mask", Tensor(attn_mask_)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"dropout_mask", Tensor(dropout_mask_)), (c"scale", Real(scale_v, scale_null)), (c"enable_gqa", Bool(enable_gqa_))])
}
pub unsafe fn atg__scaled_dot_product_attention_math_for_mps(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, attn_mask_: *mut C_tensor, dropout_p_: f64, is_causal_: c_int, dropout_mask_: *mut C_tensor, scale_v: f64, scale_null: i8, enable_gqa_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_attention_math_for_mps");
    OPERATOR.fill(out__, 2, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"attn_mask", Tensor(attn_mask_)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"dropout_mask", Tensor(dropout_mask_)), (c"scale", Real(scale_v, scale_null)), (c"enable_gqa", Bool(enable_gqa_))])
}
pub unsafe fn atg__scaled_dot_product_cudnn_attention_backward(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, out_: *mut C_tensor, logsumexp_: *mut C_tensor, philox_seed_: *mut C_tensor, philox_offset_: *mut C_tensor, attn_bias_: *mut C_tensor, cum_seq_q_: *mut C_tensor, cum_seq_k_: *mut C_tensor, max_q_: i64, max_k_: i64, dropout_p_: f64, is_causal_: c_int, scale_v: f64, scale_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_cudnn_attention_backward");
    OPERATOR.fill(out__, 3, &[(c"grad_out", Tensor(grad_out_)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"out", Tensor(out_)), (c"logsumexp", Tensor(logsumexp_)), (c"philox_seed", Tensor(philox_seed_)), (c"philox_offset", Tensor(philox_offset_)), (c"attn_bias", Tensor(attn_bias_)), (c"cum_seq_q", Tensor(cum_seq_q_)), (c"cum_seq_k", Tensor(cum_seq_k_)), (c"max_q", Int(max_q_, 0)), (c"max_k", Int(max_k_, 0)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"scale", Real(scale_v, scale_null))])
}
pub unsafe fn atg__scaled_dot_product_efficient_attention(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, attn_bias_: *mut C_tensor, compute_log_sumexp_: c_int, dropout_p_: f64, is_causal_: c_int, scale_v: f64, scale_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_efficient_attention");
    OPERATOR.fill(out__, 4, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"attn_bias", Tensor(attn_bias_)), (c"compute_log_sumexp", Bool(compute_log_sumexp_)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"scale", Real(scale_v, scale_null))])
}
pub unsafe fn atg__scaled_dot_product_flash_attention_backward(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, out_: *mut C_tensor, logsumexp_: *mut C_tensor, cum_seq_q_: *mut C_tensor, cum_seq_k_: *mut C_tensor, max_q_: i64, max_k_: i64, dropout_p_: f64, is_causal_: c_int, philox_seed_: *mut C_tensor, philox_offset_: *mut C_tensor, scale_v: f64, scale_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_flash_attention_backward");
    OPERATOR.fill(out__, 3, &[(c"grad_out", Tensor(grad_out_)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"out", Tensor(out_)), (c"logsumexp", Tensor(logsumexp_)), (c"cum_seq_q", Tensor(cum_seq_q_)), (c"cum_seq_k", Tensor(cum_seq_k_)), (c"max_q", Int(max_q_, 0)), (c"max_k", Int(max_k_, 0)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"philox_seed", Tensor(philox_seed_)), (c"philox_offset", Tensor(philox_offset_)), (c"scale", Real(scale_v, scale_null))])
}
pub unsafe fn atg__scaled_dot_product_flash_attention_for_cpu(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, dropout_p_: f64, is_causal_: c_int, attn_mask_: *mut C_tensor, scale_v: f64, scale_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_flash_attention_for_cpu");
    OPERATOR.fill(out__, 2, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"attn_mask", Tensor(attn_mask_)), (c"scale", Real(scale_v, scale_null))])
}
pub unsafe fn atg__scaled_dot_product_flash_attention_for_cpu_backward(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, out_: *mut C_tensor, logsumexp_: *mut C_tensor, dropout_p_: f64, is_causal_: c_int, attn_mask_: *mut C_tensor, scale_v: f64, scale_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_dot_product_flash_attention_for_cpu_backward");
    OPERATOR.fill(out__, 3, &[(c"grad_out", Tensor(grad_out_)), (c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"out", Tensor(out_)), (c"logsumexp", Tensor(logsumexp_)), (c"dropout_p", Real(dropout_p_, 0)), (c"is_causal", Bool(is_causal_)), (c"attn_mask", Tensor(attn_mask_)), (c"scale", Real(scale_v, scale_null))])
}
pub unsafe fn atg__scaled_grouped_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_: *mut C_tensor, scale_b_: *mut C_tensor, offs_: *mut C_tensor, bias_: *mut C_tensor, scale_result_: *mut C_tensor, out_dtype_: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_grouped_mm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensor(scale_a_)), (c"scale_b", Tensor(scale_b_)), (c"offs", Tensor(offs_)), (c"bias", Tensor(bias_)), (c"scale_result", Tensor(scale_result_)), (c"out_dtype", Dtype(out_dtype_)), (c"use_fast_accum", Bool(use_fast_accum_))])
}
pub unsafe fn atg__scaled_grouped_mm_v2(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, offs_: *mut C_tensor, bias_: *mut C_tensor, out_dtype_: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_grouped_mm_v2");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensors(scale_a_data, scale_a_len)), (c"recipe_a", Ints(recipe_a_data, recipe_a_len)), (c"swizzle_a", Ints(swizzle_a_data, swizzle_a_len)), (c"scale_b", Tensors(scale_b_data, scale_b_len)), (c"recipe_b", Ints(recipe_b_data, recipe_b_len)), (c"swizzle_b", Ints(swizzle_b_data, swizzle_b_len)), (c"offs", Tensor(offs_)), (c"bias", Tensor(bias_)), (c"out_dtype", Dtype(out_dtype_)), (c"contraction_dim", Ints(contraction_dim_data, contraction_dim_len)), (c"use_fast_accum", Bool(use_fast_accum_))])
}
pub unsafe fn atg__scaled_grouped_mm_v2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, offs_: *mut C_tensor, bias_: *mut C_tensor, out_dtype_: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_grouped_mm_v2.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensors(scale_a_data, scale_a_len)), (c"recipe_a", Ints(recipe_a_data, recipe_a_len)), (c"swizzle_a", Ints(swizzle_a_data, swizzle_a_len)), (c"scale_b", Tensors(scale_b_data, scale_b_len)), (c"recipe_b", Ints(recipe_b_data, recipe_b_len)), (c"swizzle_b", Ints(swizzle_b_data, swizzle_b_len)), (c"offs", Tensor(offs_)), (c"bias", Tensor(bias_)), (c"out_dtype", Dtype(out_dtype_)), (c"contraction_dim", Ints(contraction_dim_data, contraction_dim_len)), (c"use_fast_accum", Bool(use_fast_accum_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__scaled_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_: *mut C_tensor, scale_b_: *mut C_tensor, bias_: *mut C_tensor, scale_result_: *mut C_tensor, out_dtype_: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_mm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensor(scale_a_)), (c"scale_b", Tensor(scale_b_)), (c"bias", Tensor(bias_)), (c"scale_result", Tensor(scale_result_)), (c"out_dtype", Dtype(out_dtype_)), (c"use_fast_accum", Bool(use_fast_accum_))])
}
pub unsafe fn atg__scaled_mm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_: *mut C_tensor, scale_b_: *mut C_tensor, bias_: *mut C_tensor, scale_result_: *mut C_tensor, out_dtype_: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_mm.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensor(scale_a_)), (c"scale_b", Tensor(scale_b_)), (c"bias", Tensor(bias_)), (c"scale_result", Tensor(scale_result_)), (c"out_dtype", Dtype(out_dtype_)), (c"use_fast_accum", Bool(use_fast_accum_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__scaled_mm_v2(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, bias_: *mut C_tensor, out_dtype_: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_mm_v2");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensors(scale_a_data, scale_a_len)), (c"recipe_a", Ints(recipe_a_data, recipe_a_len)), (c"swizzle_a", Ints(swizzle_a_data, swizzle_a_len)), (c"scale_b", Tensors(scale_b_data, scale_b_len)), (c"recipe_b", Ints(recipe_b_data, recipe_b_len)), (c"swizzle_b", Ints(swizzle_b_data, swizzle_b_len)), (c"bias", Tensor(bias_)), (c"out_dtype", Dtype(out_dtype_)), (c"contraction_dim", Ints(contraction_dim_data, contraction_dim_len)), (c"use_fast_accum", Bool(use_fast_accum_))])
}
pub unsafe fn atg__scaled_mm_v2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scale_a_data: *const *mut C_tensor, scale_a_len: c_int, recipe_a_data: *const i64, recipe_a_len: c_int, swizzle_a_data: *const i64, swizzle_a_len: c_int, scale_b_data: *const *mut C_tensor, scale_b_len: c_int, recipe_b_data: *const i64, recipe_b_len: c_int, swizzle_b_data: *const i64, swizzle_b_len: c_int, bias_: *mut C_tensor, out_dtype_: c_int, contraction_dim_data: *const i64, contraction_dim_len: c_int, use_fast_accum_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_scaled_mm_v2.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scale_a", Tensors(scale_a_data, scale_a_len)), (c"recipe_a", Ints(recipe_a_data, recipe_a_len)), (c"swizzle_a", Ints(swizzle_a_data, swizzle_a_len)), (c"scale_b", Tensors(scale_b_data, scale_b_len)), (c"recipe_b", Ints(recipe_b_data, recipe_b_len)), (c"swizzle_b", Ints(swizzle_b_data, swizzle_b_len)), (c"bias", Tensor(bias_)), (c"out_dtype", Dtype(out_dtype_)), (c"contraction_dim", Ints(contraction_dim_data, contraction_dim_len)), (c"use_fast_accum", Bool(use_fast_accum_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg__scatter_reduce(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, include_self_: c_int) {
    report(sys::atg_scatter_reduce(out__, self_, dim_, index_, src_, text(reduce_ptr, reduce_len).as_ptr(), include_self_ != 0))
}
#[inline]
pub unsafe fn atg__scatter_reduce_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, include_self_: c_int) {
    report(sys::atg_scatter_reduce_(out__, self_, dim_, index_, src_, text(reduce_ptr, reduce_len).as_ptr(), include_self_ != 0))
}
#[inline]
pub unsafe fn atg__scatter_reduce_two_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, include_self_: c_int) {
    report(sys::atg_scatter_reduce_two_out(out__, self_, dim_, index_, src_, text(reduce_ptr, reduce_len).as_ptr(), include_self_ != 0, out_))
}
pub unsafe fn atg__segment_reduce_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, output_: *mut C_tensor, data_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, lengths_: *mut C_tensor, offsets_: *mut C_tensor, axis_: i64, initial_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::_segment_reduce_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"output", Tensor(output_)), (c"data", Tensor(data_)), (c"reduce", Text(reduce_ptr, reduce_len)), (c"lengths", Tensor(lengths_)), (c"offsets", Tensor(offsets_)), (c"axis", Int(axis_, 0)), (c"initial", Number(initial_))])
}
pub unsafe fn atg__segment_reduce_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_: *mut C_tensor, output_: *mut C_tensor, data_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, lengths_: *mut C_tensor, offsets_: *mut C_tensor, axis_: i64, initial_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::_segment_reduce_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"output", Tensor(output_)), (c"data", Tensor(data_)), (c"reduce", Text(reduce_ptr, reduce_len)), (c"lengths", Tensor(lengths_)), (c"offsets", Tensor(offsets_)), (c"axis", Int(axis_, 0)), (c"initial", Number(initial_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__shape_as_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_shape_as_tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__slow_conv2d_backward(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_weight_: *mut C_tensor, grad_bias_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_slow_conv2d_backward.grad_input");
    OPERATOR.fill(out__, 3, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"grad_input", Tensor(grad_input_)), (c"grad_weight", Tensor(grad_weight_)), (c"grad_bias", Tensor(grad_bias_))])
}
pub unsafe fn atg__sobol_engine_draw(out__: *mut *mut C_tensor, quasi_: *mut C_tensor, n_: i64, sobolstate_: *mut C_tensor, dimension_: i64, num_generated_: i64, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sobol_engine_draw");
    OPERATOR.fill(out__, 2, &[(c"quasi", Tensor(quasi_)), (c"n", Int(n_, 0)), (c"sobolstate", Tensor(sobolstate_)), (c"dimension", Int(dimension_, 0)), (c"num_generated", Int(num_generated_, 0)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sobol_engine_ff_(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_: i64, sobolstate_: *mut C_tensor, dimension_: i64, num_generated_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_sobol_engine_ff_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"n", Int(n_, 0)), (c"sobolstate", Tensor(sobolstate_)), (c"dimension", Int(dimension_, 0)), (c"num_generated", Int(num_generated_, 0))])
}
pub unsafe fn atg__sobol_engine_initialize_state_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dimension_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_sobol_engine_initialize_state_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dimension", Int(dimension_, 0))])
}
pub unsafe fn atg__sobol_engine_scramble_(out__: *mut *mut C_tensor, self_: *mut C_tensor, ltm_: *mut C_tensor, dimension_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_sobol_engine_scramble_");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"ltm", Tensor(ltm_)), (c"dimension", Int(dimension_, 0))])
}
pub unsafe fn atg__softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_softmax");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_))])
}
#[inline]
pub unsafe fn atg__softmax_backward_data(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, input_dtype_: c_int) {
    report(sys::atg_internal_softmax_backward_data(out__, grad_output_, output_, dim_, dtype(input_dtype_)))
}
#[inline]
pub unsafe fn atg__softmax_backward_data_out(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, input_dtype_: c_int) {
    report(sys::atg_internal_softmax_backward_data_out(out__, grad_output_, output_, dim_, dtype(input_dtype_), grad_input_))
}
pub unsafe fn atg__softmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_softmax.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_addmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_addmm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat1", Tensor(mat1_)), (c"mat2", Tensor(mat2_))])
}
pub unsafe fn atg__sparse_addmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_addmm.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat1", Tensor(mat1_)), (c"mat2", Tensor(mat2_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_broadcast_to(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_broadcast_to");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len))])
}
pub unsafe fn atg__sparse_broadcast_to_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_broadcast_to_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len))])
}
pub unsafe fn atg__sparse_broadcast_to_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_broadcast_to_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_bsc_tensor_unsafe(out__: *mut *mut C_tensor, ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_bsc_tensor_unsafe");
    OPERATOR.fill(out__, 1, &[(c"ccol_indices", Tensor(ccol_indices_)), (c"row_indices", Tensor(row_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_bsr_tensor_unsafe(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_bsr_tensor_unsafe");
    OPERATOR.fill(out__, 1, &[(c"crow_indices", Tensor(crow_indices_)), (c"col_indices", Tensor(col_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_compressed_tensor_unsafe(out__: *mut *mut C_tensor, compressed_indices_: *mut C_tensor, plain_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_compressed_tensor_unsafe");
    OPERATOR.fill(out__, 1, &[(c"compressed_indices", Tensor(compressed_indices_)), (c"plain_indices", Tensor(plain_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_compressed_tensor_with_dims(out__: *mut *mut C_tensor, nnz_: i64, dense_dim_: i64, size_data: *const i64, size_len: c_int, blocksize_data: *const i64, blocksize_len: c_int, index_dtype_: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_compressed_tensor_with_dims");
    OPERATOR.fill(out__, 1, &[(c"nnz", Int(nnz_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"size", Ints(size_data, size_len)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"index_dtype", Dtype(index_dtype_)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_coo_tensor_unsafe(out__: *mut *mut C_tensor, indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int, is_coalesced_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_coo_tensor_unsafe");
    OPERATOR.fill(out__, 1, &[(c"indices", Tensor(indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device)), (c"is_coalesced", Bool(is_coalesced_))])
}
pub unsafe fn atg__sparse_coo_tensor_with_dims(out__: *mut *mut C_tensor, sparse_dim_: i64, dense_dim_: i64, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_coo_tensor_with_dims");
    OPERATOR.fill(out__, 1, &[(c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_coo_tensor_with_dims_and_tensors(out__: *mut *mut C_tensor, sparse_dim_: i64, dense_dim_: i64, size_data: *const i64, size_len: c_int, indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int, is_coalesced_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_coo_tensor_with_dims_and_tensors");
    OPERATOR.fill(out__, 1, &[(c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"size", Ints(size_data, size_len)), (c"indices", Tensor(indices_)), (c"values", Tensor(values_)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device)), (c"is_coalesced", Bool(is_coalesced_))])
}
pub unsafe fn atg__sparse_coo_tensor_with_dims_and_tensors_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, sparse_dim_: i64, dense_dim_: i64, size_data: *const i64, size_len: c_int, indices_: *mut C_tensor, values_: *mut C_tensor, is_coalesced_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_coo_tensor_with_dims_and_tensors.out");
    OPERATOR.fill(out__, 1, &[(c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"size", Ints(size_data, size_len)), (c"indices", Tensor(indices_)), (c"values", Tensor(values_)), (c"is_coalesced", Bool(is_coalesced_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_coo_tensor_with_dims_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, sparse_dim_: i64, dense_dim_: i64, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_coo_tensor_with_dims.out");
    OPERATOR.fill(out__, 1, &[(c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_csc_tensor_unsafe(out__: *mut *mut C_tensor, ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_csc_tensor_unsafe");
    OPERATOR.fill(out__, 1, &[(c"ccol_indices", Tensor(ccol_indices_)), (c"row_indices", Tensor(row_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_csr_prod(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_csr_prod.dim_dtype");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"keepdim", Bool(keepdim_)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sparse_csr_prod_dim_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_csr_prod.dim_dtype_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"keepdim", Bool(keepdim_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_csr_sum(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_csr_sum.dim_dtype");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"keepdim", Bool(keepdim_)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sparse_csr_sum_dim_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_csr_sum.dim_dtype_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"keepdim", Bool(keepdim_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_csr_tensor_unsafe(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_csr_tensor_unsafe");
    OPERATOR.fill(out__, 1, &[(c"crow_indices", Tensor(crow_indices_)), (c"col_indices", Tensor(col_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device))])
}
pub unsafe fn atg__sparse_log_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_log_softmax");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_))])
}
pub unsafe fn atg__sparse_log_softmax_backward_data(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_log_softmax_backward_data");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"dim", Int(dim_, 0)), (c"self", Tensor(self_))])
}
pub unsafe fn atg__sparse_log_softmax_backward_data_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_log_softmax_backward_data.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"dim", Int(dim_, 0)), (c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_log_softmax_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_log_softmax.int");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sparse_log_softmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_log_softmax.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_mask_projection(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, accumulate_matches_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_mask_projection");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"accumulate_matches", Bool(accumulate_matches_))])
}
pub unsafe fn atg__sparse_mask_projection_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, accumulate_matches_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_mask_projection.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"accumulate_matches", Bool(accumulate_matches_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_mm(out__: *mut *mut C_tensor, sparse_: *mut C_tensor, dense_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_mm");
    OPERATOR.fill(out__, 1, &[(c"sparse", Tensor(sparse_)), (c"dense", Tensor(dense_))])
}
pub unsafe fn atg__sparse_mm_reduce(out__: *mut *mut C_tensor, sparse_: *mut C_tensor, dense_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_mm.reduce");
    OPERATOR.fill(out__, 1, &[(c"sparse", Tensor(sparse_)), (c"dense", Tensor(dense_)), (c"reduce", Text(reduce_ptr, reduce_len))])
}
pub unsafe fn atg__sparse_mm_reduce_impl(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_mm_reduce_impl");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"reduce", Text(reduce_ptr, reduce_len))])
}
pub unsafe fn atg__sparse_semi_structured_apply(out__: *mut *mut C_tensor, input_: *mut C_tensor, thread_masks_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_semi_structured_apply");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"thread_masks", Tensor(thread_masks_))])
}
pub unsafe fn atg__sparse_semi_structured_apply_dense(out__: *mut *mut C_tensor, input_: *mut C_tensor, thread_masks_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_semi_structured_apply_dense");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"thread_masks", Tensor(thread_masks_))])
}
pub unsafe fn atg__sparse_semi_structured_linear(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, meta_: *mut C_tensor, bias_: *mut C_tensor, activation_ptr: *const u8, activation_len: c_int, out_dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_semi_structured_linear");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"meta", Tensor(meta_)), (c"bias", Tensor(bias_)), (c"activation", Text(activation_ptr, activation_len)), (c"out_dtype", Dtype(out_dtype_))])
}
pub unsafe fn atg__sparse_semi_structured_mm(out__: *mut *mut C_tensor, mat1_: *mut C_tensor, mat1_meta_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_semi_structured_mm");
    OPERATOR.fill(out__, 1, &[(c"mat1", Tensor(mat1_)), (c"mat1_meta", Tensor(mat1_meta_)), (c"mat2", Tensor(mat2_)), (c"out_dtype", Dtype(out_dtype_))])
}
pub unsafe fn atg__sparse_semi_structured_tile(out__: *mut *mut C_tensor, input_: *mut C_tensor, algorithm_ptr: *const u8, algorithm_len: c_int, use_cutlass_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_semi_structured_tile");
    OPERATOR.fill(out__, 5, &[(c"input", Tensor(input_)), (c"algorithm", Text(algorithm_ptr, algorithm_len)), (c"use_cutlass", Bool(use_cutlass_))])
}
pub unsafe fn atg__sparse_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_softmax");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_))])
}
pub unsafe fn atg__sparse_softmax_backward_data(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_softmax_backward_data");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"dim", Int(dim_, 0)), (c"self", Tensor(self_))])
}
pub unsafe fn atg__sparse_softmax_backward_data_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, dim_: i64, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_softmax_backward_data.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"dim", Int(dim_, 0)), (c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_softmax_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_softmax.int");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sparse_softmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, half_to_float_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_softmax.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"half_to_float", Bool(half_to_float_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_sparse_matmul(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sparse_matmul");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__sparse_sparse_matmul_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sparse_matmul.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_sum(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__sparse_sum_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len))])
}
pub unsafe fn atg__sparse_sum_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_sum_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum.dim");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len))])
}
pub unsafe fn atg__sparse_sum_dim_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum.dim_dtype");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__sparse_sum_dim_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum.dim_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__sparse_sum_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_sparse_sum.dtype");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg__spdiags(out__: *mut *mut C_tensor, diagonals_: *mut C_tensor, offsets_: *mut C_tensor, shape_data: *const i64, shape_len: c_int, layout_: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_spdiags");
    OPERATOR.fill(out__, 1, &[(c"diagonals", Tensor(diagonals_)), (c"offsets", Tensor(offsets_)), (c"shape", Ints(shape_data, shape_len)), (c"layout", Layout(layout_))])
}
pub unsafe fn atg__spdiags_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, diagonals_: *mut C_tensor, offsets_: *mut C_tensor, shape_data: *const i64, shape_len: c_int, layout_: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_spdiags.out");
    OPERATOR.fill(out__, 1, &[(c"diagonals", Tensor(diagonals_)), (c"offsets", Tensor(offsets_)), (c"shape", Ints(shape_data, shape_len)), (c"layout", Layout(layout_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__spsolve(out__: *mut *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_spsolve");
    OPERATOR.fill(out__, 1, &[(c"A", Tensor(A_)), (c"B", Tensor(B_)), (c"left", Bool(left_))])
}
pub unsafe fn atg__stack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_stack");
    OPERATOR.fill(out__, 1, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"dim", Int(dim_, 0))])
}
pub unsafe fn atg__stack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_stack.out");
    OPERATOR.fill(out__, 1, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"dim", Int(dim_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__standard_gamma(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_standard_gamma");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__standard_gamma_grad(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_standard_gamma_grad");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output", Tensor(output_))])
}
pub unsafe fn atg__standard_gamma_grad_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_standard_gamma_grad.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output", Tensor(output_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__standard_gamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_standard_gamma.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_ambiguous_defaults(out__: *mut *mut C_tensor, dummy_: *mut C_tensor, a_: i64, b_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_ambiguous_defaults.a");
    OPERATOR.fill(out__, 1, &[(c"dummy", Tensor(dummy_)), (c"a", Int(a_, 0)), (c"b", Int(b_, 0))])
}
pub unsafe fn atg__test_ambiguous_defaults_b(out__: *mut *mut C_tensor, dummy_: *mut C_tensor, a_: i64, b_ptr: *const u8, b_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_ambiguous_defaults.b");
    OPERATOR.fill(out__, 1, &[(c"dummy", Tensor(dummy_)), (c"a", Int(a_, 0)), (c"b", Text(b_ptr, b_len))])
}
pub unsafe fn atg__test_autograd_multiple_dispatch(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_autograd_multiple_dispatch.fullcoverage");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__test_autograd_multiple_dispatch_fullcoverage_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_autograd_multiple_dispatch.fullcoverage_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_autograd_multiple_dispatch_ntonly(out__: *mut *mut C_tensor, self_: *mut C_tensor, b_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_autograd_multiple_dispatch.ntonly");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"b", Bool(b_))])
}
pub unsafe fn atg__test_autograd_multiple_dispatch_view(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_autograd_multiple_dispatch_view");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__test_autograd_multiple_dispatch_view_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_autograd_multiple_dispatch_view_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__test_autograd_multiple_dispatch_view_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_autograd_multiple_dispatch_view_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_check_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_check_tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__test_functorch_fallback(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_functorch_fallback");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__test_functorch_fallback_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_functorch_fallback.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_optional_filled_intlist(out__: *mut *mut C_tensor, values_: *mut C_tensor, addends_data: *const i64, addends_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_optional_filled_intlist");
    OPERATOR.fill(out__, 1, &[(c"values", Tensor(values_)), (c"addends", Ints(addends_data, addends_len))])
}
pub unsafe fn atg__test_optional_filled_intlist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, values_: *mut C_tensor, addends_data: *const i64, addends_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_optional_filled_intlist.out");
    OPERATOR.fill(out__, 1, &[(c"values", Tensor(values_)), (c"addends", Ints(addends_data, addends_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_optional_floatlist(out__: *mut *mut C_tensor, values_: *mut C_tensor, addends_data: *const f64, addends_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_optional_floatlist");
    OPERATOR.fill(out__, 1, &[(c"values", Tensor(values_)), (c"addends", Reals(addends_data, addends_len))])
}
pub unsafe fn atg__test_optional_floatlist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, values_: *mut C_tensor, addends_data: *const f64, addends_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_optional_floatlist.out");
    OPERATOR.fill(out__, 1, &[(c"values", Tensor(values_)), (c"addends", Reals(addends_data, addends_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_optional_intlist(out__: *mut *mut C_tensor, values_: *mut C_tensor, addends_data: *const i64, addends_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_optional_intlist");
    OPERATOR.fill(out__, 1, &[(c"values", Tensor(values_)), (c"addends", Ints(addends_data, addends_len))])
}
pub unsafe fn atg__test_optional_intlist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, values_: *mut C_tensor, addends_data: *const i64, addends_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_optional_intlist.out");
    OPERATOR.fill(out__, 1, &[(c"values", Tensor(values_)), (c"addends", Ints(addends_data, addends_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__test_parallel_materialize(out__: *mut *mut C_tensor, self_: *mut C_tensor, num_parallel_: i64, skip_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_parallel_materialize");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"num_parallel", Int(num_parallel_, 0)), (c"skip_first", Bool(skip_first_))])
}
pub unsafe fn atg__test_serialization_subcmul(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_serialization_subcmul");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_))])
}
pub unsafe fn atg__test_string_default(out__: *mut *mut C_tensor, dummy_: *mut C_tensor, a_ptr: *const u8, a_len: c_int, b_ptr: *const u8, b_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_string_default");
    OPERATOR.fill(out__, 1, &[(c"dummy", Tensor(dummy_)), (c"a", Text(a_ptr, a_len)), (c"b", Text(b_ptr, b_len))])
}
pub unsafe fn atg__test_warn_in_autograd(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_warn_in_autograd");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__test_warn_in_autograd_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_test_warn_in_autograd.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, options_kind: c_int, options_device: c_int, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(options_kind)), (c"device", Device(options_device)), (c"non_blocking", Bool(non_blocking_))])
}
pub unsafe fn atg__to_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"non_blocking", Bool(non_blocking_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_cpu(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    static OPERATOR: Operator = Operator::new(c"aten::_to_cpu");
    OPERATOR.value(&[(c"tensors", Tensors(tensors_data, tensors_len))])
}
pub unsafe fn atg__to_dense(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int, masked_grad_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_dense");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"masked_grad", Bool(masked_grad_))])
}
pub unsafe fn atg__to_dense_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int, masked_grad_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_dense.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"masked_grad", Bool(masked_grad_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_sparse(out__: *mut *mut C_tensor, self_: *mut C_tensor, layout_: i8, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"layout", Layout(layout_)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"dense_dim", Int(dense_dim_v, dense_dim_null))])
}
pub unsafe fn atg__to_sparse_bsc(out__: *mut *mut C_tensor, self_: *mut C_tensor, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_bsc");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"dense_dim", Int(dense_dim_v, dense_dim_null))])
}
pub unsafe fn atg__to_sparse_bsc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_bsc.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"dense_dim", Int(dense_dim_v, dense_dim_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_sparse_bsr(out__: *mut *mut C_tensor, self_: *mut C_tensor, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_bsr");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"dense_dim", Int(dense_dim_v, dense_dim_null))])
}
pub unsafe fn atg__to_sparse_bsr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_bsr.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"dense_dim", Int(dense_dim_v, dense_dim_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_sparse_csc(out__: *mut *mut C_tensor, self_: *mut C_tensor, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_csc");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dense_dim", Int(dense_dim_v, dense_dim_null))])
}
pub unsafe fn atg__to_sparse_csc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_csc.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dense_dim", Int(dense_dim_v, dense_dim_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_sparse_csr(out__: *mut *mut C_tensor, self_: *mut C_tensor, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_csr");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dense_dim", Int(dense_dim_v, dense_dim_null))])
}
pub unsafe fn atg__to_sparse_csr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_csr.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dense_dim", Int(dense_dim_v, dense_dim_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_sparse_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, layout_: i8, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"layout", Layout(layout_)), (c"blocksize", Ints(blocksize_data, blocksize_len)), (c"dense_dim", Int(dense_dim_v, dense_dim_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__to_sparse_semi_structured(out__: *mut *mut C_tensor, dense_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse_semi_structured");
    OPERATOR.fill(out__, 2, &[(c"dense", Tensor(dense_))])
}
pub unsafe fn atg__to_sparse_sparse_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, sparse_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse.sparse_dim");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"sparse_dim", Int(sparse_dim_, 0))])
}
pub unsafe fn atg__to_sparse_sparse_dim_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, sparse_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_to_sparse.sparse_dim_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"sparse_dim", Int(sparse_dim_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__transform_bias_rescale_qkv(out__: *mut *mut C_tensor, qkv_: *mut C_tensor, qkv_bias_: *mut C_tensor, num_heads_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_transform_bias_rescale_qkv");
    OPERATOR.fill(out__, 3, &[(c"qkv", Tensor(qkv_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"num_heads", Int(num_heads_, 0))])
}
pub unsafe fn atg__transform_bias_rescale_qkv_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, qkv_: *mut C_tensor, qkv_bias_: *mut C_tensor, num_heads_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_transform_bias_rescale_qkv.out");
    OPERATOR.fill(out__, 3, &[(c"qkv", Tensor(qkv_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"num_heads", Int(num_heads_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg__transformer_encoder_layer_fwd(out__: *mut *mut C_tensor, src_: *mut C_tensor, embed_dim_: i64, num_heads_: i64, qkv_weight_: *mut C_tensor, qkv_bias_: *mut C_tensor, proj_weight_: *mut C_tensor, proj_bias_: *mut C_tensor, use_gelu_: c_int, norm_first_: c_int, eps_: f64, norm_weight_1_: *mut C_tensor, norm_bias_1_: *mut C_tensor, norm_weight_2_: *mut C_tensor, norm_bias_2_: *mut C_tensor, ffn_weight_1_: *mut C_tensor, ffn_bias_1_: *mut C_tensor, ffn_weight_2_: *mut C_tensor, ffn_bias_2_: *mut C_tensor, mask_: *mut C_tensor, mask_type_v: i64, mask_type_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_transformer_encoder_layer_fwd");
    OPERATOR.fill(out__, 1, &[(c"src", Tensor(src_)), (c"embed_dim", Int(embed_dim_, 0)), (c"num_heads", Int(num_heads_, 0)), (c"qkv_weight", Tensor(qkv_weight_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"proj_weight", Tensor(proj_weight_)), (c"proj_bias", Tensor(proj_bias_)), (c"use_gelu", Bool(use_gelu_)), (c"norm_first", Bool(norm_first_)), (c"eps", Real(eps_, 0)), (c"norm_weight_1", Tensor(norm_weight_1_)), (c"norm_bias_1", Tensor(norm_bias_1_)), (c"norm_weight_2", Tensor(norm_weight_2_)), (c"norm_bias_2", Tensor(norm_bias_2_)), (c"ffn_weight_1", Tensor(ffn_weight_1_)), (c"ffn_bias_1", Tensor(ffn_bias_1_)), (c"ffn_weight_2", Tensor(ffn_weight_2_)), (c"ffn_bias_2", Tensor(ffn_bias_2_)), (c"mask", Tensor(mask_)), (c"mask_type", Int(mask_type_v, mask_type_null))])
}
pub unsafe fn atg__transformer_encoder_layer_fwd_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, src_: *mut C_tensor, embed_dim_: i64, num_heads_: i64, qkv_weight_: *mut C_tensor, qkv_bias_: *mut C_tensor, proj_weight_: *mut C_tensor, proj_bias_: *mut C_tensor, use_gelu_: c_int, norm_first_: c_int, eps_: f64, norm_weight_1_: *mut C_tensor, norm_bias_1_: *mut C_tensor, norm_weight_2_: *mut C_tensor, norm_bias_2_: *mut C_tensor, ffn_weight_1_: *mut C_tensor, ffn_bias_1_: *mut C_tensor, ffn_weight_2_: *mut C_tensor, ffn_bias_2_: *mut C_tensor, mask_: *mut C_tensor, mask_type_v: i64, mask_type_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_transformer_encoder_layer_fwd.out");
    OPERATOR.fill(out__, 1, &[(c"src", Tensor(src_)), (c"embed_dim", Int(embed_dim_, 0)), (c"num_heads", Int(num_heads_, 0)), (c"qkv_weight", Tensor(qkv_weight_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"proj_weight", Tensor(proj_weight_)), (c"proj_bias", Tensor(proj_bias_)), (c"use_gelu", Bool(use_gelu_)), (c"norm_first", Bool(norm_first_)), (c"eps", Real(eps_, 0)), (c"norm_weight_1", Tensor(norm_weight_1_)), (c"norm_bias_1", Tensor(norm_bias_1_)), (c"norm_weight_2", Tensor(norm_weight_2_)), (c"norm_bias_2", Tensor(norm_bias_2_)), (c"ffn_weight_1", Tensor(ffn_weight_1_)), (c"ffn_bias_1", Tensor(ffn_bias_1_)), (c"ffn_weight_2", Tensor(ffn_weight_2_)), (c"ffn_bias_2", Tensor(ffn_bias_2_)), (c"mask", Tensor(mask_)), (c"mask_type", Int(mask_type_v, mask_type_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__trilinear(out__: *mut *mut C_tensor, i1_: *mut C_tensor, i2_: *mut C_tensor, i3_: *mut C_tensor, expand1_data: *const i64, expand1_len: c_int, expand2_data: *const i64, expand2_len: c_int, expand3_data: *const i64, expand3_len: c_int, sumdim_data: *const i64, sumdim_len: c_int, unroll_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_trilinear");
    OPERATOR.fill(out__, 1, &[(c"i1", Tensor(i1_)), (c"i2", Tensor(i2_)), (c"i3", Tensor(i3_)), (c"expand1", Ints(expand1_data, expand1_len)), (c"expand2", Ints(expand2_data, expand2_len)), (c"expand3", Ints(expand3_data, expand3_len)), (c"sumdim", Ints(sumdim_data, sumdim_len)), (c"unroll_dim", Int(unroll_dim_, 0))])
}
pub unsafe fn atg__trilinear_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, i1_: *mut C_tensor, i2_: *mut C_tensor, i3_: *mut C_tensor, expand1_data: *const i64, expand1_len: c_int, expand2_data: *const i64, expand2_len: c_int, expand3_data: *const i64, expand3_len: c_int, sumdim_data: *const i64, sumdim_len: c_int, unroll_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_trilinear.out");
    OPERATOR.fill(out__, 1, &[(c"i1", Tensor(i1_)), (c"i2", Tensor(i2_)), (c"i3", Tensor(i3_)), (c"expand1", Ints(expand1_data, expand1_len)), (c"expand2", Ints(expand2_data, expand2_len)), (c"expand3", Ints(expand3_data, expand3_len)), (c"sumdim", Ints(sumdim_data, sumdim_len)), (c"unroll_dim", Int(unroll_dim_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__triton_multi_head_attention(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, embed_dim_: i64, num_head_: i64, qkv_weight_: *mut C_tensor, qkv_bias_: *mut C_tensor, proj_weight_: *mut C_tensor, proj_bias_: *mut C_tensor, mask_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_triton_multi_head_attention");
    OPERATOR.fill(out__, 1, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"embed_dim", Int(embed_dim_, 0)), (c"num_head", Int(num_head_, 0)), (c"qkv_weight", Tensor(qkv_weight_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"proj_weight", Tensor(proj_weight_)), (c"proj_bias", Tensor(proj_bias_)), (c"mask", Tensor(mask_))])
}
pub unsafe fn atg__triton_multi_head_attention_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, embed_dim_: i64, num_head_: i64, qkv_weight_: *mut C_tensor, qkv_bias_: *mut C_tensor, proj_weight_: *mut C_tensor, proj_bias_: *mut C_tensor, mask_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_triton_multi_head_attention.out");
    OPERATOR.fill(out__, 1, &[(c"query", Tensor(query_)), (c"key", Tensor(key_)), (c"value", Tensor(value_)), (c"embed_dim", Int(embed_dim_, 0)), (c"num_head", Int(num_head_, 0)), (c"qkv_weight", Tensor(qkv_weight_)), (c"qkv_bias", Tensor(qkv_bias_)), (c"proj_weight", Tensor(proj_weight_)), (c"proj_bias", Tensor(proj_bias_)), (c"mask", Tensor(mask_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__triton_scaled_dot_attention(out__: *mut *mut C_tensor, q_: *mut C_tensor, k_: *mut C_tensor, v_: *mut C_tensor, dropout_p_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_triton_scaled_dot_attention");
    OPERATOR.fill(out__, 1, &[(c"q", Tensor(q_)), (c"k", Tensor(k_)), (c"v", Tensor(v_)), (c"dropout_p", Real(dropout_p_, 0))])
}
pub unsafe fn atg__triton_scaled_dot_attention_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, q_: *mut C_tensor, k_: *mut C_tensor, v_: *mut C_tensor, dropout_p_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::_triton_scaled_dot_attention.out");
    OPERATOR.fill(out__, 1, &[(c"q", Tensor(q_)), (c"k", Tensor(k_)), (c"v", Tensor(v_)), (c"dropout_p", Real(dropout_p_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__unique(out__: *mut *mut C_tensor, self_: *mut C_tensor, sorted_: c_int, return_inverse_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unique");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"sorted", Bool(sorted_)), (c"return_inverse", Bool(return_inverse_))])
}
pub unsafe fn atg__unique2(out__: *mut *mut C_tensor, self_: *mut C_tensor, sorted_: c_int, return_inverse_: c_int, return_counts_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unique2");
    OPERATOR.fill(out__, 3, &[(c"self", Tensor(self_)), (c"sorted", Bool(sorted_)), (c"return_inverse", Bool(return_inverse_)), (c"return_counts", Bool(return_counts_))])
}
pub unsafe fn atg__unique2_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, self_: *mut C_tensor, sorted_: c_int, return_inverse_: c_int, return_counts_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unique2.out");
    OPERATOR.fill(out__, 3, &[(c"self", Tensor(self_)), (c"sorted", Bool(sorted_)), (c"return_inverse", Bool(return_inverse_)), (c"return_counts", Bool(return_counts_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg__unique_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, sorted_: c_int, return_inverse_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unique.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"sorted", Bool(sorted_)), (c"return_inverse", Bool(return_inverse_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__unpack_dual(out__: *mut *mut C_tensor, dual_: *mut C_tensor, level_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_unpack_dual");
    OPERATOR.fill(out__, 2, &[(c"dual", Tensor(dual_)), (c"level", Int(level_, 0))])
}
pub unsafe fn atg__unsafe_index(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unsafe_index.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensors(indices_data, indices_len))])
}
pub unsafe fn atg__unsafe_index_put(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unsafe_index_put");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensors(indices_data, indices_len)), (c"values", Tensor(values_)), (c"accumulate", Bool(accumulate_))])
}
pub unsafe fn atg__unsafe_masked_index(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, fill_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::_unsafe_masked_index");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"indices", Tensors(indices_data, indices_len)), (c"fill", Number(fill_))])
}
pub unsafe fn atg__unsafe_masked_index_put_accumulate(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_unsafe_masked_index_put_accumulate");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"indices", Tensors(indices_data, indices_len)), (c"values", Tensor(values_))])
}
pub unsafe fn atg__unsafe_view(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unsafe_view");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len))])
}
pub unsafe fn atg__unsafe_view_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_unsafe_view.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg__upsample_bicubic2d_aa(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bicubic2d_aa(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_bicubic2d_aa_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bicubic2d_aa_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_bicubic2d_aa_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bicubic2d_aa_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg__upsample_bicubic2d_aa_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bicubic2d_aa_out(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg__upsample_bicubic2d_aa_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_internal_upsample_bicubic2d_aa_vec(out__, input_, output_size_data, count(output_size_len), align_corners_ != 0, unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg__upsample_bilinear2d_aa(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bilinear2d_aa(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_bilinear2d_aa_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bilinear2d_aa_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_bilinear2d_aa_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bilinear2d_aa_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg__upsample_bilinear2d_aa_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_bilinear2d_aa_out(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg__upsample_bilinear2d_aa_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_internal_upsample_bilinear2d_aa_vec(out__, input_, output_size_data, count(output_size_len), align_corners_ != 0, unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
pub unsafe fn atg__upsample_lanczos2d_aa(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_upsample_lanczos2d_aa");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"align_corners", Bool(align_corners_)), (c"scales_h", Real(scales_h_v, scales_h_null)), (c"scales_w", Real(scales_w_v, scales_w_null))])
}
pub unsafe fn atg__upsample_lanczos2d_aa_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_upsample_lanczos2d_aa_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"input_size", Ints(input_size_data, input_size_len)), (c"align_corners", Bool(align_corners_)), (c"scales_h", Real(scales_h_v, scales_h_null)), (c"scales_w", Real(scales_w_v, scales_w_null))])
}
pub unsafe fn atg__upsample_lanczos2d_aa_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_upsample_lanczos2d_aa_backward.grad_input");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"input_size", Ints(input_size_data, input_size_len)), (c"align_corners", Bool(align_corners_)), (c"scales_h", Real(scales_h_v, scales_h_null)), (c"scales_w", Real(scales_w_v, scales_w_null)), (c"grad_input", Tensor(grad_input_))])
}
pub unsafe fn atg__upsample_lanczos2d_aa_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::_upsample_lanczos2d_aa.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"align_corners", Bool(align_corners_)), (c"scales_h", Real(scales_h_v, scales_h_null)), (c"scales_w", Real(scales_w_v, scales_w_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__upsample_lanczos2d_aa_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_upsample_lanczos2d_aa.vec");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"align_corners", Bool(align_corners_)), (c"scale_factors", Reals(scale_factors_data, scale_factors_len))])
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact1d(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_v, scales_null)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact1d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact1d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_v, scales_null)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact1d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact1d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_v, scales_null), grad_input_))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact1d_out(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_v, scales_null), out_))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact1d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_internal_upsample_nearest_exact1d_vec(out__, input_, output_size_data, count(output_size_len), unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact2d(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact2d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact2d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact2d_out(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact2d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_internal_upsample_nearest_exact2d_vec(out__, input_, output_size_data, count(output_size_len), unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact3d(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact3d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact3d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_internal_upsample_nearest_exact3d_out(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg__upsample_nearest_exact3d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_internal_upsample_nearest_exact3d_vec(out__, input_, output_size_data, count(output_size_len), unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
pub unsafe fn atg__use_cudnn_ctc_loss(log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_use_cudnn_ctc_loss");
    OPERATOR.value(&[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0))])
}
pub unsafe fn atg__use_cudnn_ctc_loss_tensor(log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_use_cudnn_ctc_loss.Tensor");
    OPERATOR.value(&[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Tensor(input_lengths_)), (c"target_lengths", Tensor(target_lengths_)), (c"blank", Int(blank_, 0))])
}
pub unsafe fn atg__use_cudnn_rnn_flatten_weight() -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_use_cudnn_rnn_flatten_weight");
    OPERATOR.value(&[])
}
pub unsafe fn atg__use_miopen_ctc_loss(log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_use_miopen_ctc_loss");
    OPERATOR.value(&[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0))])
}
pub unsafe fn atg__use_miopen_ctc_loss_tensor(log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::_use_miopen_ctc_loss.Tensor");
    OPERATOR.value(&[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Tensor(input_lengths_)), (c"target_lengths", Tensor(target_lengths_)), (c"blank", Int(blank_, 0))])
}
pub unsafe fn atg__validate_compressed_sparse_indices(is_crow_: c_int, compressed_idx_: *mut C_tensor, plain_idx_: *mut C_tensor, cdim_: i64, dim_: i64, nnz_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_validate_compressed_sparse_indices");
    OPERATOR.fill(null_mut(), 0, &[(c"is_crow", Bool(is_crow_)), (c"compressed_idx", Tensor(compressed_idx_)), (c"plain_idx", Tensor(plain_idx_)), (c"cdim", Int(cdim_, 0)), (c"dim", Int(dim_, 0)), (c"nnz", Int(nnz_, 0))])
}
pub unsafe fn atg__validate_sparse_bsc_tensor_args(ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, check_pinning_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_validate_sparse_bsc_tensor_args");
    OPERATOR.fill(null_mut(), 0, &[(c"ccol_indices", Tensor(ccol_indices_)), (c"row_indices", Tensor(row_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"check_pinning", Bool(check_pinning_))])
}
pub unsafe fn atg__validate_sparse_bsr_tensor_args(crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, check_pinning_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_validate_sparse_bsr_tensor_args");
    OPERATOR.fill(null_mut(), 0, &[(c"crow_indices", Tensor(crow_indices_)), (c"col_indices", Tensor(col_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"check_pinning", Bool(check_pinning_))])
}
pub unsafe fn atg__validate_sparse_compressed_tensor_args(compressed_indices_: *mut C_tensor, plain_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, layout_: i8, check_pinning_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_validate_sparse_compressed_tensor_args");
    OPERATOR.fill(null_mut(), 0, &[(c"compressed_indices", Tensor(compressed_indices_)), (c"plain_indices", Tensor(plain_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"layout", Layout(layout_)), (c"check_pinning", Bool(check_pinning_))])
}
pub unsafe fn atg__validate_sparse_csc_tensor_args(ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, check_pinning_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_validate_sparse_csc_tensor_args");
    OPERATOR.fill(null_mut(), 0, &[(c"ccol_indices", Tensor(ccol_indices_)), (c"row_indices", Tensor(row_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"check_pinning", Bool(check_pinning_))])
}
pub unsafe fn atg__validate_sparse_csr_tensor_args(crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, check_pinning_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::_validate_sparse_csr_tensor_args");
    OPERATOR.fill(null_mut(), 0, &[(c"crow_indices", Tensor(crow_indices_)), (c"col_indices", Tensor(col_indices_)), (c"values", Tensor(values_)), (c"size", Ints(size_data, size_len)), (c"check_pinning", Bool(check_pinning_))])
}
pub unsafe fn atg__values(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_values");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__values_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_values_copy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
pub unsafe fn atg__values_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_values_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg__version(self_: *mut C_tensor) -> i64 {
    static OPERATOR: Operator = Operator::new(c"aten::_version");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
pub unsafe fn atg__weight_int4pack_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, qGroupSize_: i64, qScaleAndZeros_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_int4pack_mm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"qGroupSize", Int(qGroupSize_, 0)), (c"qScaleAndZeros", Tensor(qScaleAndZeros_))])
}
pub unsafe fn atg__weight_int4pack_mm_for_cpu(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, qGroupSize_: i64, qScaleAndZeros_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_int4pack_mm_for_cpu");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"qGroupSize", Int(qGroupSize_, 0)), (c"qScaleAndZeros", Tensor(qScaleAndZeros_))])
}
pub unsafe fn atg__weight_int4pack_mm_with_scales_and_zeros(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, qGroupSize_: i64, qScale_: *mut C_tensor, qZeros_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_int4pack_mm_with_scales_and_zeros");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"qGroupSize", Int(qGroupSize_, 0)), (c"qScale", Tensor(qScale_)), (c"qZeros", Tensor(qZeros_))])
}
pub unsafe fn atg__weight_int8pack_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, scales_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_int8pack_mm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mat2", Tensor(mat2_)), (c"scales", Tensor(scales_))])
}
pub unsafe fn atg__weight_norm(out__: *mut *mut C_tensor, v_: *mut C_tensor, g_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_norm");
    OPERATOR.fill(out__, 1, &[(c"v", Tensor(v_)), (c"g", Tensor(g_)), (c"dim", Int(dim_, 0))])
}
pub unsafe fn atg__weight_norm_differentiable_backward(out__: *mut *mut C_tensor, grad_w_: *mut C_tensor, saved_v_: *mut C_tensor, saved_g_: *mut C_tensor, saved_norms_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_norm_differentiable_backward");
    OPERATOR.fill(out__, 2, &[(c"grad_w", Tensor(grad_w_)), (c"saved_v", Tensor(saved_v_)), (c"saved_g", Tensor(saved_g_)), (c"saved_norms", Tensor(saved_norms_)), (c"dim", Int(dim_, 0))])
}
#[inline]
pub unsafe fn atg__weight_norm_interface(out__: *mut *mut C_tensor, v_: *mut C_tensor, g_: *mut C_tensor, dim_: i64) {
    report(sys::atg_internal_weight_norm_interface(out__, out__.add(1), v_, g_, dim_))
}
#[inline]
pub unsafe fn atg__weight_norm_interface_backward(out__: *mut *mut C_tensor, grad_w_: *mut C_tensor, saved_v_: *mut C_tensor, saved_g_: *mut C_tensor, saved_norms_: *mut C_tensor, dim_: i64) {
    report(sys::atg_internal_weight_norm_interface_backward(out__, out__.add(1), grad_w_, saved_v_, saved_g_, saved_norms_, dim_))
}
pub unsafe fn atg__weight_norm_interface_backward_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, grad_w_: *mut C_tensor, saved_v_: *mut C_tensor, saved_g_: *mut C_tensor, saved_norms_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_norm_interface_backward.out");
    OPERATOR.fill(out__, 2, &[(c"grad_w", Tensor(grad_w_)), (c"saved_v", Tensor(saved_v_)), (c"saved_g", Tensor(saved_g_)), (c"saved_norms", Tensor(saved_norms_)), (c"dim", Int(dim_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__weight_norm_interface_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, v_: *mut C_tensor, g_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_weight_norm_interface.out");
    OPERATOR.fill(out__, 2, &[(c"v", Tensor(v_)), (c"g", Tensor(g_)), (c"dim", Int(dim_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg__wrapped_linear_prepack(out__: *mut *mut C_tensor, weight_: *mut C_tensor, weight_scale_: *mut C_tensor, weight_zero_point_: *mut C_tensor, bias_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::_wrapped_linear_prepack");
    OPERATOR.fill(out__, 1, &[(c"weight", Tensor(weight_)), (c"weight_scale", Tensor(weight_scale_)), (c"weight_zero_point", Tensor(weight_zero_point_)), (c"bias", Tensor(bias_))])
}
pub unsafe fn atg__wrapped_quantized_linear_prepacked(out__: *mut *mut C_tensor, input_: *mut C_tensor, input_scale_: *mut C_tensor, input_zero_point_: *mut C_tensor, packed_weight_: *mut C_tensor, output_scale_: *mut C_tensor, output_zero_point_: *mut C_tensor, out_channel_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::_wrapped_quantized_linear_prepacked");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"input_scale", Tensor(input_scale_)), (c"input_zero_point", Tensor(input_zero_point_)), (c"packed_weight", Tensor(packed_weight_)), (c"output_scale", Tensor(output_scale_)), (c"output_zero_point", Tensor(output_zero_point_)), (c"out_channel", Int(out_channel_, 0))])
}
#[inline]
pub unsafe fn atg_abs(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_abs(out__, self_))
}
#[inline]
pub unsafe fn atg_abs_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_abs_(out__, self_))
}
#[inline]
pub unsafe fn atg_abs_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_abs_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_absolute(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_absolute(out__, self_))
}
#[inline]
pub unsafe fn atg_absolute_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_absolute_(out__, self_))
}
#[inline]
pub unsafe fn atg_absolute_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_absolute_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_acos(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_acos(out__, self_))
}
#[inline]
pub unsafe fn atg_acos_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_acos_(out__, self_))
}
#[inline]
pub unsafe fn atg_acos_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_acos_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_acosh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_acosh(out__, self_))
}
#[inline]
pub unsafe fn atg_acosh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_acosh_(out__, self_))
}
#[inline]
pub unsafe fn atg_acosh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_acosh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_adaptive_avg_pool1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_avg_pool1d(out__, self_, output_size_data, count(output_size_len)))
}
pub unsafe fn atg_adaptive_avg_pool1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::adaptive_avg_pool1d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_adaptive_avg_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_avg_pool2d(out__, self_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_adaptive_avg_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_avg_pool2d_out(out__, self_, output_size_data, count(output_size_len), out_))
}
#[inline]
pub unsafe fn atg_adaptive_avg_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_avg_pool3d(out__, self_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_adaptive_avg_pool3d_backward(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_adaptive_avg_pool3d_backward_grad_input(out__, grad_output_, self_, grad_input_))
}
#[inline]
pub unsafe fn atg_adaptive_avg_pool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_avg_pool3d_out(out__, self_, output_size_data, count(output_size_len), out_))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_max_pool1d(out__, out__.add(1), self_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_max_pool2d(out__, out__.add(1), self_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor) {
    report(sys::atg_adaptive_max_pool2d_backward(out__, grad_output_, self_, indices_))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor) {
    report(sys::atg_adaptive_max_pool2d_backward_grad_input(out__, grad_output_, self_, indices_, grad_input_))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_max_pool2d_out(out__, out__.add(1), self_, output_size_data, count(output_size_len), out_, indices_))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_max_pool3d(out__, out__.add(1), self_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor) {
    report(sys::atg_adaptive_max_pool3d_backward(out__, grad_output_, self_, indices_))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor) {
    report(sys::atg_adaptive_max_pool3d_backward_grad_input(out__, grad_output_, self_, indices_, grad_input_))
}
#[inline]
pub unsafe fn atg_adaptive_max_pool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_adaptive_max_pool3d_out(out__, out__.add(1), self_, output_size_data, count(output_size_len), out_, indices_))
}
#[inline]
pub unsafe fn atg_add(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_add(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_add_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_add_(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_add_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_add_out(out__, self_, other_, null(), out_))
}
#[inline]
pub unsafe fn atg_add_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_add_scalar(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_add_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_add_scalar_(out__, self_, other_, null()))
}
pub unsafe fn atg_add_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::add.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_addbmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor) {
    report(sys::atg_addbmm(out__, self_, batch1_, batch2_, null(), null()))
}
#[inline]
pub unsafe fn atg_addbmm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor) {
    report(sys::atg_addbmm_(out__, self_, batch1_, batch2_, null(), null()))
}
#[inline]
pub unsafe fn atg_addbmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor) {
    report(sys::atg_addbmm_out(out__, self_, batch1_, batch2_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_addcdiv(out__: *mut *mut C_tensor, self_: *mut C_tensor, tensor1_: *mut C_tensor, tensor2_: *mut C_tensor) {
    report(sys::atg_addcdiv(out__, self_, tensor1_, tensor2_, null()))
}
#[inline]
pub unsafe fn atg_addcdiv_(out__: *mut *mut C_tensor, self_: *mut C_tensor, tensor1_: *mut C_tensor, tensor2_: *mut C_tensor) {
    report(sys::atg_addcdiv_(out__, self_, tensor1_, tensor2_, null()))
}
#[inline]
pub unsafe fn atg_addcdiv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, tensor1_: *mut C_tensor, tensor2_: *mut C_tensor) {
    report(sys::atg_addcdiv_out(out__, self_, tensor1_, tensor2_, null(), out_))
}
#[inline]
pub unsafe fn atg_addcmul(out__: *mut *mut C_tensor, self_: *mut C_tensor, tensor1_: *mut C_tensor, tensor2_: *mut C_tensor) {
    report(sys::atg_addcmul(out__, self_, tensor1_, tensor2_, null()))
}
#[inline]
pub unsafe fn atg_addcmul_(out__: *mut *mut C_tensor, self_: *mut C_tensor, tensor1_: *mut C_tensor, tensor2_: *mut C_tensor) {
    report(sys::atg_addcmul_(out__, self_, tensor1_, tensor2_, null()))
}
#[inline]
pub unsafe fn atg_addcmul_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, tensor1_: *mut C_tensor, tensor2_: *mut C_tensor) {
    report(sys::atg_addcmul_out(out__, self_, tensor1_, tensor2_, null(), out_))
}
#[inline]
pub unsafe fn atg_addmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_addmm(out__, self_, mat1_, mat2_, null(), null()))
}
#[inline]
pub unsafe fn atg_addmm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_addmm_(out__, self_, mat1_, mat2_, null(), null()))
}
#[inline]
pub unsafe fn atg_addmm_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_addmm_dtype(out__, self_, mat1_, mat2_, dtype(out_dtype_), null(), null()))
}
#[inline]
pub unsafe fn atg_addmm_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_addmm_dtype_out(out__, self_, mat1_, mat2_, dtype(out_dtype_), null(), null(), out_))
}
#[inline]
pub unsafe fn atg_addmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_addmm_out(out__, self_, mat1_, mat2_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_addmv(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat_: *mut C_tensor, vec_: *mut C_tensor) {
    report(sys::atg_addmv(out__, self_, mat_, vec_, null(), null()))
}
#[inline]
pub unsafe fn atg_addmv_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat_: *mut C_tensor, vec_: *mut C_tensor) {
    report(sys::atg_addmv_(out__, self_, mat_, vec_, null(), null()))
}
#[inline]
pub unsafe fn atg_addmv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat_: *mut C_tensor, vec_: *mut C_tensor) {
    report(sys::atg_addmv_out(out__, self_, mat_, vec_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_addr(out__: *mut *mut C_tensor, self_: *mut C_tensor, vec1_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_addr(out__, self_, vec1_, vec2_, null(), null()))
}
#[inline]
pub unsafe fn atg_addr_(out__: *mut *mut C_tensor, self_: *mut C_tensor, vec1_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_addr_(out__, self_, vec1_, vec2_, null(), null()))
}
#[inline]
pub unsafe fn atg_addr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, vec1_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_addr_out(out__, self_, vec1_, vec2_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_adjoint(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_adjoint(out__, self_))
}
#[inline]
pub unsafe fn atg_affine_grid_generator(out__: *mut *mut C_tensor, theta_: *mut C_tensor, size_data: *const i64, size_len: c_int, align_corners_: c_int) {
    report(sys::atg_affine_grid_generator(out__, theta_, size_data, count(size_len), align_corners_ != 0))
}
#[inline]
pub unsafe fn atg_affine_grid_generator_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, size_data: *const i64, size_len: c_int, align_corners_: c_int) {
    report(sys::atg_affine_grid_generator_backward(out__, grad_, size_data, count(size_len), align_corners_ != 0))
}
pub unsafe fn atg_affine_grid_generator_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, theta_: *mut C_tensor, size_data: *const i64, size_len: c_int, align_corners_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::affine_grid_generator.out");
    OPERATOR.fill(out__, 1, &[(c"theta", Tensor(theta_)), (c"size", Ints(size_data, size_len)), (c"align_corners", Bool(align_corners_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_alias(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_alias(out__, self_))
}
#[inline]
pub unsafe fn atg_alias_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_alias_copy(out__, self_))
}
pub unsafe fn atg_alias_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::alias_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_all(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_all(out__, self_))
}
#[inline]
pub unsafe fn atg_all_all_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_all_all_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_all_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_all_dim(out__, self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_all_dims(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_all_dims(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_all_dims_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_all_dims_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_all_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_all_dim_out(out__, self_, dim_, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_allclose(self_: *mut C_tensor, other_: *mut C_tensor, rtol_: f64, atol_: f64, equal_nan_: c_int) -> c_int {
    returned(|result| sys::atg_allclose(result, self_, other_, rtol_, atol_, equal_nan_ != 0))
}
#[inline]
pub unsafe fn atg_alpha_dropout(out__: *mut *mut C_tensor, input_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_alpha_dropout(out__, input_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_alpha_dropout_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_alpha_dropout_(out__, self_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_amax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_amax(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_amax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_amax_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_amin(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_amin(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_amin_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_amin_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_aminmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int) {
    report(sys::atg_aminmax(out__, out__.add(1), self_, unless_null(&dim_v, dim_null), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_aminmax_out(out__: *mut *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int) {
    report(sys::atg_aminmax_out(out__, out__.add(1), self_, unless_null(&dim_v, dim_null), keepdim_ != 0, min_, max_))
}
#[inline]
pub unsafe fn atg_angle(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_angle(out__, self_))
}
#[inline]
pub unsafe fn atg_angle_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_angle_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_any(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_any(out__, self_))
}
#[inline]
pub unsafe fn atg_any_all_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_any_all_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_any_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_any_dim(out__, self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_any_dims(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_any_dims(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_any_dims_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_any_dims_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_any_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_any_dim_out(out__, self_, dim_, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_arange(out__: *mut *mut C_tensor, end_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_arange(out__, end_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_arange_start(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_arange_start(out__, start_, end_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_arange_start_step(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, step_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_arange_start_step(out__, start_, end_, step_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_arccos(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arccos(out__, self_))
}
#[inline]
pub unsafe fn atg_arccos_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arccos_(out__, self_))
}
#[inline]
pub unsafe fn atg_arccos_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arccos_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_arccosh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arccosh(out__, self_))
}
#[inline]
pub unsafe fn atg_arccosh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arccosh_(out__, self_))
}
#[inline]
pub unsafe fn atg_arccosh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arccosh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_arcsin(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arcsin(out__, self_))
}
#[inline]
pub unsafe fn atg_arcsin_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arcsin_(out__, self_))
}
#[inline]
pub unsafe fn atg_arcsin_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arcsin_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_arcsinh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arcsinh(out__, self_))
}
#[inline]
pub unsafe fn atg_arcsinh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arcsinh_(out__, self_))
}
#[inline]
pub unsafe fn atg_arcsinh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arcsinh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_arctan(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arctan(out__, self_))
}
#[inline]
pub unsafe fn atg_arctan2(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_arctan2(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_arctan2_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_arctan2_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_arctan2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_arctan2_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_arctan_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arctan_(out__, self_))
}
#[inline]
pub unsafe fn atg_arctan_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arctan_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_arctanh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arctanh(out__, self_))
}
#[inline]
pub unsafe fn atg_arctanh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arctanh_(out__, self_))
}
#[inline]
pub unsafe fn atg_arctanh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_arctanh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_argmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int) {
    report(sys::atg_argmax(out__, self_, unless_null(&dim_v, dim_null), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_argmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int) {
    report(sys::atg_argmax_out(out__, self_, unless_null(&dim_v, dim_null), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_argmin(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int) {
    report(sys::atg_argmin(out__, self_, unless_null(&dim_v, dim_null), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_argmin_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int) {
    report(sys::atg_argmin_out(out__, self_, unless_null(&dim_v, dim_null), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_argsort(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, descending_: c_int) {
    report(sys::atg_argsort(out__, self_, dim_, descending_ != 0))
}
#[inline]
pub unsafe fn atg_argsort_stable(out__: *mut *mut C_tensor, self_: *mut C_tensor, stable_: c_int, dim_: i64, descending_: c_int) {
    report(sys::atg_argsort_stable(out__, self_, stable_ != 0, dim_, descending_ != 0))
}
#[inline]
pub unsafe fn atg_argsort_stable_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, stable_: c_int, dim_: i64, descending_: c_int) {
    report(sys::atg_argsort_stable_out(out__, self_, stable_ != 0, dim_, descending_ != 0, out_))
}
#[inline]
pub unsafe fn atg_argwhere(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_argwhere(out__, self_))
}
#[inline]
pub unsafe fn atg_as_strided(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, storage_offset_v: i64, storage_offset_null: i8) {
    report(sys::atg_as_strided(out__, self_, size_data, count(size_len), stride_data, count(stride_len), unless_null(&storage_offset_v, storage_offset_null)))
}
#[inline]
pub unsafe fn atg_as_strided_(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, storage_offset_v: i64, storage_offset_null: i8) {
    report(sys::atg_as_strided_(out__, self_, size_data, count(size_len), stride_data, count(stride_len), unless_null(&storage_offset_v, storage_offset_null)))
}
#[inline]
pub unsafe fn atg_as_strided_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, storage_offset_v: i64, storage_offset_null: i8) {
    report(sys::atg_as_strided_copy(out__, self_, size_data, count(size_len), stride_data, count(stride_len), unless_null(&storage_offset_v, storage_offset_null)))
}
pub unsafe fn atg_as_strided_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, storage_offset_v: i64, storage_offset_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::as_strided_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len)), (c"storage_offset", Int(storage_offset_v, storage_offset_null)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_as_strided_scatter(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, storage_offset_v: i64, storage_offset_null: i8) {
    report(sys::atg_as_strided_scatter(out__, self_, src_, size_data, count(size_len), stride_data, count(stride_len), unless_null(&storage_offset_v, storage_offset_null)))
}
pub unsafe fn atg_as_strided_scatter_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, storage_offset_v: i64, storage_offset_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::as_strided_scatter.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"src", Tensor(src_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len)), (c"storage_offset", Int(storage_offset_v, storage_offset_null)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_asin(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_asin(out__, self_))
}
#[inline]
pub unsafe fn atg_asin_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_asin_(out__, self_))
}
#[inline]
pub unsafe fn atg_asin_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_asin_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_asinh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_asinh(out__, self_))
}
#[inline]
pub unsafe fn atg_asinh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_asinh_(out__, self_))
}
#[inline]
pub unsafe fn atg_asinh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_asinh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_atan(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atan(out__, self_))
}
#[inline]
pub unsafe fn atg_atan2(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_atan2(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_atan2_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_atan2_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_atan2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_atan2_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_atan_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atan_(out__, self_))
}
#[inline]
pub unsafe fn atg_atan_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atan_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_atanh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atanh(out__, self_))
}
#[inline]
pub unsafe fn atg_atanh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atanh_(out__, self_))
}
#[inline]
pub unsafe fn atg_atanh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atanh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_atleast_1d(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atleast_1d(out__, self_))
}
#[inline]
pub unsafe fn atg_atleast_1d_sequence(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_atleast_1d_sequence(result, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_atleast_2d(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atleast_2d(out__, self_))
}
#[inline]
pub unsafe fn atg_atleast_2d_sequence(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_atleast_2d_sequence(result, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_atleast_3d(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_atleast_3d(out__, self_))
}
#[inline]
pub unsafe fn atg_atleast_3d_sequence(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_atleast_3d_sequence(result, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_avg_pool1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int) {
    report(sys::atg_avg_pool1d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0))
}
pub unsafe fn atg_avg_pool1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::avg_pool1d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"count_include_pad", Bool(count_include_pad_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_avg_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool2d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null)))
}
#[inline]
pub unsafe fn atg_avg_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool2d_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null)))
}
#[inline]
pub unsafe fn atg_avg_pool2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool2d_backward_grad_input(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null), grad_input_))
}
#[inline]
pub unsafe fn atg_avg_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool2d_out(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null), out_))
}
#[inline]
pub unsafe fn atg_avg_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool3d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null)))
}
#[inline]
pub unsafe fn atg_avg_pool3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool3d_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null)))
}
#[inline]
pub unsafe fn atg_avg_pool3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool3d_backward_grad_input(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null), grad_input_))
}
#[inline]
pub unsafe fn atg_avg_pool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, ceil_mode_: c_int, count_include_pad_: c_int, divisor_override_v: i64, divisor_override_null: i8) {
    report(sys::atg_avg_pool3d_out(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), ceil_mode_ != 0, count_include_pad_ != 0, unless_null(&divisor_override_v, divisor_override_null), out_))
}
#[inline]
pub unsafe fn atg_baddbmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor, beta_: *mut C_scalar, alpha_: *mut C_scalar) {
    report(sys::atg_baddbmm(out__, self_, batch1_, batch2_, beta_, alpha_))
}
#[inline]
pub unsafe fn atg_baddbmm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor) {
    report(sys::atg_baddbmm_(out__, self_, batch1_, batch2_, null(), null()))
}
#[inline]
pub unsafe fn atg_baddbmm_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor, out_dtype_: c_int, beta_: *mut C_scalar, alpha_: *mut C_scalar) {
    report(sys::atg_baddbmm_dtype(out__, self_, batch1_, batch2_, dtype(out_dtype_), beta_, alpha_))
}
#[inline]
pub unsafe fn atg_baddbmm_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_baddbmm_dtype_out(out__, self_, batch1_, batch2_, dtype(out_dtype_), null(), null(), out_))
}
#[inline]
pub unsafe fn atg_baddbmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, batch1_: *mut C_tensor, batch2_: *mut C_tensor) {
    report(sys::atg_baddbmm_out(out__, self_, batch1_, batch2_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_bartlett_window(out__: *mut *mut C_tensor, window_length_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_bartlett_window(out__, window_length_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_bartlett_window_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::bartlett_window.out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bartlett_window_periodic(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_bartlett_window_periodic(out__, window_length_, periodic_ != 0, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_bartlett_window_periodic_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::bartlett_window.periodic_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_batch_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64, cudnn_enabled_: c_int) {
    report(sys::atg_batch_norm(out__, input_, weight_, bias_, running_mean_, running_var_, training_ != 0, momentum_, eps_, cudnn_enabled_ != 0))
}
#[inline]
pub unsafe fn atg_batch_norm_backward_elemt(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, weight_: *mut C_tensor, sum_dy_: *mut C_tensor, sum_dy_xmu_: *mut C_tensor, count_: *mut C_tensor) {
    report(sys::atg_batch_norm_backward_elemt(out__, grad_out_, input_, mean_, invstd_, weight_, sum_dy_, sum_dy_xmu_, count_))
}
pub unsafe fn atg_batch_norm_backward_elemt_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_out_: *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, weight_: *mut C_tensor, sum_dy_: *mut C_tensor, sum_dy_xmu_: *mut C_tensor, count_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::batch_norm_backward_elemt.out");
    OPERATOR.fill(out__, 1, &[(c"grad_out", Tensor(grad_out_)), (c"input", Tensor(input_)), (c"mean", Tensor(mean_)), (c"invstd", Tensor(invstd_)), (c"weight", Tensor(weight_)), (c"sum_dy", Tensor(sum_dy_)), (c"sum_dy_xmu", Tensor(sum_dy_xmu_)), (c"count", Tensor(count_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_batch_norm_backward_reduce(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, weight_: *mut C_tensor, input_g_: c_int, weight_g_: c_int, bias_g_: c_int) {
    report(sys::atg_batch_norm_backward_reduce(out__, out__.add(1), out__.add(2), out__.add(3), grad_out_, input_, mean_, invstd_, weight_, input_g_ != 0, weight_g_ != 0, bias_g_ != 0))
}
pub unsafe fn atg_batch_norm_backward_reduce_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, grad_out_: *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, weight_: *mut C_tensor, input_g_: c_int, weight_g_: c_int, bias_g_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::batch_norm_backward_reduce.out");
    OPERATOR.fill(out__, 4, &[(c"grad_out", Tensor(grad_out_)), (c"input", Tensor(input_)), (c"mean", Tensor(mean_)), (c"invstd", Tensor(invstd_)), (c"weight", Tensor(weight_)), (c"input_g", Bool(input_g_)), (c"weight_g", Bool(weight_g_)), (c"bias_g", Bool(bias_g_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_))])
}
#[inline]
pub unsafe fn atg_batch_norm_elemt(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, eps_: f64) {
    report(sys::atg_batch_norm_elemt(out__, input_, weight_, bias_, mean_, invstd_, eps_))
}
#[inline]
pub unsafe fn atg_batch_norm_elemt_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, eps_: f64) {
    report(sys::atg_batch_norm_elemt_out(out__, input_, weight_, bias_, mean_, invstd_, eps_, out_))
}
#[inline]
pub unsafe fn atg_batch_norm_gather_stats(out__: *mut *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64, count_: i64) {
    report(sys::atg_batch_norm_gather_stats(out__, out__.add(1), input_, mean_, invstd_, running_mean_, running_var_, momentum_, eps_, count_))
}
pub unsafe fn atg_batch_norm_gather_stats_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64, count_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::batch_norm_gather_stats.out");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"mean", Tensor(mean_)), (c"invstd", Tensor(invstd_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"count", Int(count_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_batch_norm_gather_stats_with_counts(out__: *mut *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64, counts_: *mut C_tensor) {
    report(sys::atg_batch_norm_gather_stats_with_counts(out__, out__.add(1), input_, mean_, invstd_, running_mean_, running_var_, momentum_, eps_, counts_))
}
pub unsafe fn atg_batch_norm_gather_stats_with_counts_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, input_: *mut C_tensor, mean_: *mut C_tensor, invstd_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64, eps_: f64, counts_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::batch_norm_gather_stats_with_counts.out");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"mean", Tensor(mean_)), (c"invstd", Tensor(invstd_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"eps", Real(eps_, 0)), (c"counts", Tensor(counts_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_batch_norm_stats(out__: *mut *mut C_tensor, input_: *mut C_tensor, eps_: f64) {
    report(sys::atg_batch_norm_stats(out__, out__.add(1), input_, eps_))
}
pub unsafe fn atg_batch_norm_stats_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, input_: *mut C_tensor, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::batch_norm_stats.out");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"eps", Real(eps_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_batch_norm_update_stats(out__: *mut *mut C_tensor, input_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64) {
    report(sys::atg_batch_norm_update_stats(out__, out__.add(1), input_, running_mean_, running_var_, momentum_))
}
pub unsafe fn atg_batch_norm_update_stats_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, input_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, momentum_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::batch_norm_update_stats.out");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"momentum", Real(momentum_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_bernoulli(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_bernoulli(out__, self_, null_mut()))
}
#[inline]
pub unsafe fn atg_bernoulli_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_tensor) {
    report(sys::atg_bernoulli_(out__, self_, p_, null_mut()))
}
#[inline]
pub unsafe fn atg_bernoulli_float_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    report(sys::atg_bernoulli_float_(out__, self_, p_, null_mut()))
}
#[inline]
pub unsafe fn atg_bernoulli_p(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    report(sys::atg_bernoulli_p(out__, self_, p_, null_mut()))
}
pub unsafe fn atg_bernoulli_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::bernoulli.Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"p", Tensor(p_))])
}
#[inline]
pub unsafe fn atg_bilinear(out__: *mut *mut C_tensor, input1_: *mut C_tensor, input2_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor) {
    report(sys::atg_bilinear(out__, input1_, input2_, weight_, bias_))
}
#[inline]
pub unsafe fn atg_binary_cross_entropy(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_binary_cross_entropy(out__, self_, target_, weight_, reduction_))
}
#[inline]
pub unsafe fn atg_binary_cross_entropy_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_binary_cross_entropy_backward(out__, grad_output_, self_, target_, weight_, reduction_))
}
#[inline]
pub unsafe fn atg_binary_cross_entropy_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_binary_cross_entropy_backward_grad_input(out__, grad_output_, self_, target_, weight_, reduction_, grad_input_))
}
#[inline]
pub unsafe fn atg_binary_cross_entropy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_binary_cross_entropy_out(out__, self_, target_, weight_, reduction_, out_))
}
#[inline]
pub unsafe fn atg_binary_cross_entropy_with_logits(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, pos_weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_binary_cross_entropy_with_logits(out__, self_, target_, weight_, pos_weight_, reduction_))
}
pub unsafe fn atg_binary_cross_entropy_with_logits_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, pos_weight_: *mut C_tensor, reduction_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::binary_cross_entropy_with_logits.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"target", Tensor(target_)), (c"weight", Tensor(weight_)), (c"pos_weight", Tensor(pos_weight_)), (c"reduction", Int(reduction_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bincount(out__: *mut *mut C_tensor, self_: *mut C_tensor, weights_: *mut C_tensor, minlength_: i64) {
    report(sys::atg_bincount(out__, self_, weights_, minlength_))
}
pub unsafe fn atg_bincount_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weights_: *mut C_tensor, minlength_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::bincount.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weights", Tensor(weights_)), (c"minlength", Int(minlength_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_binomial(out__: *mut *mut C_tensor, count_: *mut C_tensor, prob_: *mut C_tensor) {
    report(sys::atg_binomial(out__, count_, prob_, null_mut()))
}
pub unsafe fn atg_binomial_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, count_: *mut C_tensor, prob_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::binomial.out");
    OPERATOR.fill(out__, 1, &[(c"count", Tensor(count_)), (c"prob", Tensor(prob_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bitwise_and(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_and_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_and_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_and_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_and_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_and_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_and_scalar_tensor(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_bitwise_and_scalar_tensor(out__, self_scalar_, other_))
}
pub unsafe fn atg_bitwise_and_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::bitwise_and.Scalar_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bitwise_and_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_and(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_and_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_and_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_and_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_and_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_left_shift(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_left_shift(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_left_shift_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_left_shift_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_left_shift_scalar_tensor(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_bitwise_left_shift_scalar_tensor(out__, self_scalar_, other_))
}
pub unsafe fn atg_bitwise_left_shift_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::bitwise_left_shift.Scalar_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bitwise_left_shift_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_left_shift_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_left_shift_tensor_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_left_shift_tensor_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_left_shift_tensor_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_left_shift_tensor_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_left_shift_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_left_shift_tensor_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_not(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_bitwise_not(out__, self_))
}
#[inline]
pub unsafe fn atg_bitwise_not_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_bitwise_not_(out__, self_))
}
#[inline]
pub unsafe fn atg_bitwise_not_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_bitwise_not_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_or(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_or_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_or_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_or_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_or_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_or_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_or_scalar_tensor(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_bitwise_or_scalar_tensor(out__, self_scalar_, other_))
}
pub unsafe fn atg_bitwise_or_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::bitwise_or.Scalar_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bitwise_or_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_or(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_or_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_or_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_or_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_or_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_right_shift(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_right_shift(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_right_shift_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_right_shift_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_right_shift_scalar_tensor(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_bitwise_right_shift_scalar_tensor(out__, self_scalar_, other_))
}
pub unsafe fn atg_bitwise_right_shift_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::bitwise_right_shift.Scalar_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bitwise_right_shift_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_right_shift_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_right_shift_tensor_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_right_shift_tensor_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_right_shift_tensor_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_right_shift_tensor_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_right_shift_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_right_shift_tensor_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_xor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_xor_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_xor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_xor_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_xor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_bitwise_xor_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_bitwise_xor_scalar_tensor(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_bitwise_xor_scalar_tensor(out__, self_scalar_, other_))
}
pub unsafe fn atg_bitwise_xor_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::bitwise_xor.Scalar_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bitwise_xor_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_xor(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_xor_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_xor_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_bitwise_xor_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_bitwise_xor_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_blackman_window(out__: *mut *mut C_tensor, window_length_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_blackman_window(out__, window_length_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_blackman_window_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::blackman_window.out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_blackman_window_periodic(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_blackman_window_periodic(out__, window_length_, periodic_ != 0, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_blackman_window_periodic_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::blackman_window.periodic_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_block_diag(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_block_diag(out__, tensors_data, count(tensors_len)))
}
pub unsafe fn atg_block_diag_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::block_diag.out");
    OPERATOR.fill(out__, 1, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_bmm(out__, self_, mat2_))
}
#[inline]
pub unsafe fn atg_bmm_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_bmm_dtype(out__, self_, mat2_, dtype(out_dtype_)))
}
#[inline]
pub unsafe fn atg_bmm_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_bmm_dtype_out(out__, self_, mat2_, dtype(out_dtype_), out_))
}
#[inline]
pub unsafe fn atg_bmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_bmm_out(out__, self_, mat2_, out_))
}
#[inline]
pub unsafe fn atg_broadcast_tensors(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_broadcast_tensors(result, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_broadcast_to(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_broadcast_to(out__, self_, size_data, count(size_len)))
}
#[inline]
pub unsafe fn atg_bucketize(out__: *mut *mut C_tensor, self_: *mut C_tensor, boundaries_: *mut C_tensor, out_int32_: c_int, right_: c_int) {
    report(sys::atg_bucketize(out__, self_, boundaries_, out_int32_ != 0, right_ != 0))
}
#[inline]
pub unsafe fn atg_bucketize_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, boundaries_: *mut C_tensor, out_int32_: c_int, right_: c_int) {
    report(sys::atg_bucketize_scalar(out__, self_scalar_, boundaries_, out_int32_ != 0, right_ != 0))
}
pub unsafe fn atg_bucketize_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, boundaries_: *mut C_tensor, out_int32_: c_int, right_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::bucketize.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"boundaries", Tensor(boundaries_)), (c"out_int32", Bool(out_int32_)), (c"right", Bool(right_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_bucketize_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, boundaries_: *mut C_tensor, out_int32_: c_int, right_: c_int) {
    report(sys::atg_bucketize_tensor_out(out__, self_, boundaries_, out_int32_ != 0, right_ != 0, out_))
}
#[inline]
pub unsafe fn atg_can_cast(from__: c_int, to_: c_int) -> c_int {
    returned(|result| sys::atg_can_cast(result, dtype(from__), dtype(to_)))
}
#[inline]
pub unsafe fn atg_cartesian_prod(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_cartesian_prod(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_cat(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_cat(out__, tensors_data, count(tensors_len), dim_))
}
#[inline]
pub unsafe fn atg_cat_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_cat_out(out__, tensors_data, count(tensors_len), dim_, out_))
}
pub unsafe fn atg_cauchy(out__: *mut *mut C_tensor, self_: *mut C_tensor, median_: f64, sigma_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::cauchy");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"median", Real(median_, 0)), (c"sigma", Real(sigma_, 0))])
}
#[inline]
pub unsafe fn atg_cauchy_(out__: *mut *mut C_tensor, self_: *mut C_tensor, median_: f64, sigma_: f64) {
    report(sys::atg_cauchy_(out__, self_, median_, sigma_, null_mut()))
}
pub unsafe fn atg_cauchy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, median_: f64, sigma_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::cauchy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"median", Real(median_, 0)), (c"sigma", Real(sigma_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_ccol_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ccol_indices(out__, self_))
}
#[inline]
pub unsafe fn atg_ccol_indices_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ccol_indices_copy(out__, self_))
}
pub unsafe fn atg_ccol_indices_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::ccol_indices_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_cdist(out__: *mut *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor, p_: f64, compute_mode_v: i64, compute_mode_null: i8) {
    report(sys::atg_cdist(out__, x1_, x2_, p_, unless_null(&compute_mode_v, compute_mode_null)))
}
#[inline]
pub unsafe fn atg_ceil(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ceil(out__, self_))
}
#[inline]
pub unsafe fn atg_ceil_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ceil_(out__, self_))
}
#[inline]
pub unsafe fn atg_ceil_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ceil_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_celu(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_celu(out__, self_, null()))
}
#[inline]
pub unsafe fn atg_celu_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_celu_(out__, self_, null()))
}
pub unsafe fn atg_celu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::celu.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_chain_matmul(out__: *mut *mut C_tensor, matrices_data: *const *mut C_tensor, matrices_len: c_int) {
    report(sys::atg_chain_matmul(out__, matrices_data, count(matrices_len)))
}
#[inline]
pub unsafe fn atg_chain_matmul_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, matrices_data: *const *mut C_tensor, matrices_len: c_int) {
    report(sys::atg_chain_matmul_out(out__, matrices_data, count(matrices_len), out_))
}
#[inline]
pub unsafe fn atg_chalf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_chalf(out__, self_, 0))
}
#[inline]
pub unsafe fn atg_channel_shuffle(out__: *mut *mut C_tensor, self_: *mut C_tensor, groups_: i64) {
    report(sys::atg_channel_shuffle(out__, self_, groups_))
}
pub unsafe fn atg_channel_shuffle_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::channel_shuffle.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_cholesky_inverse(out__: *mut *mut C_tensor, self_: *mut C_tensor, upper_: c_int) {
    report(sys::atg_cholesky_inverse(out__, self_, upper_ != 0))
}
#[inline]
pub unsafe fn atg_cholesky_inverse_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, upper_: c_int) {
    report(sys::atg_cholesky_inverse_out(out__, self_, upper_ != 0, out_))
}
#[inline]
pub unsafe fn atg_cholesky_solve(out__: *mut *mut C_tensor, self_: *mut C_tensor, input2_: *mut C_tensor, upper_: c_int) {
    report(sys::atg_cholesky_solve(out__, self_, input2_, upper_ != 0))
}
#[inline]
pub unsafe fn atg_cholesky_solve_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, input2_: *mut C_tensor, upper_: c_int) {
    report(sys::atg_cholesky_solve_out(out__, self_, input2_, upper_ != 0, out_))
}
#[inline]
pub unsafe fn atg_choose_qparams_optimized(out__: *mut *mut C_tensor, input_: *mut C_tensor, numel_: i64, n_bins_: i64, ratio_: f64, bit_width_: i64) {
    report(sys::atg_choose_qparams_optimized(out__, out__.add(1), input_, numel_, n_bins_, ratio_, bit_width_))
}
#[inline]
pub unsafe fn atg_chunk(self_: *mut C_tensor, chunks_: i64, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_chunk(result, self_, chunks_, dim_))
}
#[inline]
pub unsafe fn atg_clamp(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar, max_: *mut C_scalar) {
    report(sys::atg_clamp(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clamp_(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar, max_: *mut C_scalar) {
    report(sys::atg_clamp_(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clamp_max(out__: *mut *mut C_tensor, self_: *mut C_tensor, max_: *mut C_scalar) {
    report(sys::atg_clamp_max(out__, self_, max_))
}
#[inline]
pub unsafe fn atg_clamp_max_(out__: *mut *mut C_tensor, self_: *mut C_tensor, max_: *mut C_scalar) {
    report(sys::atg_clamp_max_(out__, self_, max_))
}
#[inline]
pub unsafe fn atg_clamp_max_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, max_: *mut C_scalar) {
    report(sys::atg_clamp_max_out(out__, self_, max_, out_))
}
#[inline]
pub unsafe fn atg_clamp_max_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clamp_max_tensor(out__, self_, max_))
}
#[inline]
pub unsafe fn atg_clamp_max_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clamp_max_tensor_(out__, self_, max_))
}
#[inline]
pub unsafe fn atg_clamp_max_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clamp_max_tensor_out(out__, self_, max_, out_))
}
#[inline]
pub unsafe fn atg_clamp_min(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar) {
    report(sys::atg_clamp_min(out__, self_, min_))
}
#[inline]
pub unsafe fn atg_clamp_min_(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar) {
    report(sys::atg_clamp_min_(out__, self_, min_))
}
#[inline]
pub unsafe fn atg_clamp_min_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar) {
    report(sys::atg_clamp_min_out(out__, self_, min_, out_))
}
#[inline]
pub unsafe fn atg_clamp_min_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor) {
    report(sys::atg_clamp_min_tensor(out__, self_, min_))
}
#[inline]
pub unsafe fn atg_clamp_min_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor) {
    report(sys::atg_clamp_min_tensor_(out__, self_, min_))
}
#[inline]
pub unsafe fn atg_clamp_min_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor) {
    report(sys::atg_clamp_min_tensor_out(out__, self_, min_, out_))
}
#[inline]
pub unsafe fn atg_clamp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar, max_: *mut C_scalar) {
    report(sys::atg_clamp_out(out__, self_, min_, max_, out_))
}
#[inline]
pub unsafe fn atg_clamp_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clamp_tensor(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clamp_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clamp_tensor_(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clamp_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clamp_tensor_out(out__, self_, min_, max_, out_))
}
#[inline]
pub unsafe fn atg_clip(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar, max_: *mut C_scalar) {
    report(sys::atg_clip(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clip_(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar, max_: *mut C_scalar) {
    report(sys::atg_clip_(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clip_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, min_: *mut C_scalar, max_: *mut C_scalar) {
    report(sys::atg_clip_out(out__, self_, min_, max_, out_))
}
#[inline]
pub unsafe fn atg_clip_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clip_tensor(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clip_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clip_tensor_(out__, self_, min_, max_))
}
#[inline]
pub unsafe fn atg_clip_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, min_: *mut C_tensor, max_: *mut C_tensor) {
    report(sys::atg_clip_tensor_out(out__, self_, min_, max_, out_))
}
pub unsafe fn atg_clone(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::clone.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_coalesce(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_coalesce(out__, self_))
}
#[inline]
pub unsafe fn atg_col2im(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, kernel_size_data: *const i64, kernel_size_len: c_int, dilation_data: *const i64, dilation_len: c_int, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int) {
    report(sys::atg_col2im(out__, self_, output_size_data, count(output_size_len), kernel_size_data, count(kernel_size_len), dilation_data, count(dilation_len), padding_data, count(padding_len), stride_data, count(stride_len)))
}
#[inline]
pub unsafe fn atg_col2im_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, kernel_size_data: *const i64, kernel_size_len: c_int, dilation_data: *const i64, dilation_len: c_int, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int) {
    report(sys::atg_col2im_out(out__, self_, output_size_data, count(output_size_len), kernel_size_data, count(kernel_size_len), dilation_data, count(dilation_len), padding_data, count(padding_len), stride_data, count(stride_len), out_))
}
#[inline]
pub unsafe fn atg_col_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_col_indices(out__, self_))
}
#[inline]
pub unsafe fn atg_col_indices_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_col_indices_copy(out__, self_))
}
pub unsafe fn atg_col_indices_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::col_indices_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_column_stack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_column_stack(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_column_stack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_column_stack_out(out__, tensors_data, count(tensors_len), out_))
}
#[inline]
pub unsafe fn atg_combinations(out__: *mut *mut C_tensor, self_: *mut C_tensor, r_: i64, with_replacement_: c_int) {
    report(sys::atg_combinations(out__, self_, r_, with_replacement_ != 0))
}
#[inline]
pub unsafe fn atg_complex(out__: *mut *mut C_tensor, real_: *mut C_tensor, imag_: *mut C_tensor) {
    report(sys::atg_complex(out__, real_, imag_))
}
#[inline]
pub unsafe fn atg_complex_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, real_: *mut C_tensor, imag_: *mut C_tensor) {
    report(sys::atg_complex_out(out__, real_, imag_, out_))
}
#[inline]
pub unsafe fn atg_concat(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_concat(out__, tensors_data, count(tensors_len), dim_))
}
#[inline]
pub unsafe fn atg_concat_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_concat_out(out__, tensors_data, count(tensors_len), dim_, out_))
}
#[inline]
pub unsafe fn atg_concatenate(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_concatenate(out__, tensors_data, count(tensors_len), dim_))
}
#[inline]
pub unsafe fn atg_concatenate_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_concatenate_out(out__, tensors_data, count(tensors_len), dim_, out_))
}
#[inline]
pub unsafe fn atg_conj(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_conj(out__, self_))
}
#[inline]
pub unsafe fn atg_conj_physical(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_conj_physical(out__, self_))
}
#[inline]
pub unsafe fn atg_conj_physical_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_conj_physical_(out__, self_))
}
#[inline]
pub unsafe fn atg_conj_physical_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_conj_physical_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_constant_pad_nd(out__: *mut *mut C_tensor, self_: *mut C_tensor, pad_data: *const i64, pad_len: c_int) {
    report(sys::atg_constant_pad_nd(out__, self_, pad_data, count(pad_len), null()))
}
pub unsafe fn atg_constant_pad_nd_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, pad_data: *const i64, pad_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::constant_pad_nd.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"pad", Ints(pad_data, pad_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_contiguous(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_contiguous(out__, self_, 0))
}
#[inline]
pub unsafe fn atg_conv1d(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    report(sys::atg_conv1d(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), groups_))
}
#[inline]
pub unsafe fn atg_conv1d_padding(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_ptr: *const u8, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    report(sys::atg_conv1d_padding(out__, input_, weight_, bias_, stride_data, count(stride_len), text(padding_ptr, padding_len).as_ptr(), dilation_data, count(dilation_len), groups_))
}
#[inline]
pub unsafe fn atg_conv2d(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    report(sys::atg_conv2d(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), groups_))
}
#[inline]
pub unsafe fn atg_conv2d_padding(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_ptr: *const u8, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    report(sys::atg_conv2d_padding(out__, input_, weight_, bias_, stride_data, count(stride_len), text(padding_ptr, padding_len).as_ptr(), dilation_data, count(dilation_len), groups_))
}
#[inline]
pub unsafe fn atg_conv3d(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    report(sys::atg_conv3d(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), groups_))
}
#[inline]
pub unsafe fn atg_conv3d_padding(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_ptr: *const u8, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    report(sys::atg_conv3d_padding(out__, input_, weight_, bias_, stride_data, count(stride_len), text(padding_ptr, padding_len).as_ptr(), dilation_data, count(dilation_len), groups_))
}
#[inline]
pub unsafe fn atg_conv_depthwise3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_conv_depthwise3d(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len)))
}
pub unsafe fn atg_conv_depthwise3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::conv_depthwise3d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_conv_tbc(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, pad_: i64) {
    report(sys::atg_conv_tbc(out__, self_, weight_, bias_, pad_))
}
#[inline]
pub unsafe fn atg_conv_tbc_backward(out__: *mut *mut C_tensor, self_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, pad_: i64) {
    report(sys::atg_conv_tbc_backward(out__, out__.add(1), out__.add(2), self_, input_, weight_, bias_, pad_))
}
pub unsafe fn atg_conv_tbc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, pad_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::conv_tbc.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"pad", Int(pad_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_conv_transpose1d(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_conv_transpose1d(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), groups_, dilation_data, count(dilation_len)))
}
#[inline]
pub unsafe fn atg_conv_transpose2d(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_conv_transpose2d(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), groups_, dilation_data, count(dilation_len)))
}
#[inline]
pub unsafe fn atg_conv_transpose3d(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_conv_transpose3d(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), groups_, dilation_data, count(dilation_len)))
}
#[inline]
pub unsafe fn atg_convolution(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64) {
    report(sys::atg_convolution(out__, input_, weight_, bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), transposed_ != 0, output_padding_data, count(output_padding_len), groups_))
}
pub unsafe fn atg_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::convolution.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"transposed", Bool(transposed_)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_convolution_overrideable(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::convolution_overrideable");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"transposed", Bool(transposed_)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg_convolution_overrideable_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, transposed_: c_int, output_padding_data: *const i64, output_padding_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::convolution_overrideable.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"transposed", Bool(transposed_)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_copy_sparse_to_sparse(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::copy_sparse_to_sparse");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"src", Tensor(src_)), (c"non_blocking", Bool(non_blocking_))])
}
#[inline]
pub unsafe fn atg_copy_sparse_to_sparse_(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, non_blocking_: c_int) {
    report(sys::atg_copy_sparse_to_sparse_(out__, self_, src_, non_blocking_ != 0))
}
pub unsafe fn atg_copy_sparse_to_sparse_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, non_blocking_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::copy_sparse_to_sparse.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"src", Tensor(src_)), (c"non_blocking", Bool(non_blocking_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_copysign(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_copysign(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_copysign_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_copysign_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_copysign_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_copysign_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_copysign_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_copysign_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_copysign_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_copysign_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_copysign_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_copysign_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_corrcoef(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_corrcoef(out__, self_))
}
#[inline]
pub unsafe fn atg_cos(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_cos(out__, self_))
}
#[inline]
pub unsafe fn atg_cos_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_cos_(out__, self_))
}
#[inline]
pub unsafe fn atg_cos_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_cos_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_cosh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_cosh(out__, self_))
}
#[inline]
pub unsafe fn atg_cosh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_cosh_(out__, self_))
}
#[inline]
pub unsafe fn atg_cosh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_cosh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_cosine_embedding_loss(out__: *mut *mut C_tensor, input1_: *mut C_tensor, input2_: *mut C_tensor, target_: *mut C_tensor, margin_: f64, reduction_: i64) {
    report(sys::atg_cosine_embedding_loss(out__, input1_, input2_, target_, margin_, reduction_))
}
#[inline]
pub unsafe fn atg_cosine_similarity(out__: *mut *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor, dim_: i64, eps_: f64) {
    report(sys::atg_cosine_similarity(out__, x1_, x2_, dim_, eps_))
}
#[inline]
pub unsafe fn atg_count_nonzero(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    report(sys::atg_count_nonzero(out__, self_, unless_null(&dim_v, dim_null)))
}
#[inline]
pub unsafe fn atg_count_nonzero_dim_intlist(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    report(sys::atg_count_nonzero_dim_intlist(out__, self_, dim_data, count(dim_len)))
}
pub unsafe fn atg_count_nonzero_dim_intlist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::count_nonzero.dim_IntList_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_count_nonzero_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::count_nonzero.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_v, dim_null)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_cov(out__: *mut *mut C_tensor, self_: *mut C_tensor, correction_: i64, fweights_: *mut C_tensor, aweights_: *mut C_tensor) {
    report(sys::atg_cov(out__, self_, correction_, fweights_, aweights_))
}
#[inline]
pub unsafe fn atg_cross(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    report(sys::atg_cross(out__, self_, other_, unless_null(&dim_v, dim_null)))
}
#[inline]
pub unsafe fn atg_cross_entropy_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64, label_smoothing_: f64) {
    report(sys::atg_cross_entropy_loss(out__, self_, target_, weight_, reduction_, ignore_index_, label_smoothing_))
}
#[inline]
pub unsafe fn atg_cross_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    report(sys::atg_cross_out(out__, self_, other_, unless_null(&dim_v, dim_null), out_))
}
#[inline]
pub unsafe fn atg_crow_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_crow_indices(out__, self_))
}
#[inline]
pub unsafe fn atg_crow_indices_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_crow_indices_copy(out__, self_))
}
pub unsafe fn atg_crow_indices_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::crow_indices_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_ctc_loss(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, reduction_: i64, zero_infinity_: c_int) {
    report(sys::atg_ctc_loss_intlist(out__, log_probs_, targets_, input_lengths_data, count(input_lengths_len), target_lengths_data, count(target_lengths_len), blank_, reduction_, zero_infinity_ != 0))
}
#[inline]
pub unsafe fn atg_ctc_loss_tensor(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64, reduction_: i64, zero_infinity_: c_int) {
    report(sys::atg_ctc_loss(out__, log_probs_, targets_, input_lengths_, target_lengths_, blank_, reduction_, zero_infinity_ != 0))
}
pub unsafe fn atg_cudnn_affine_grid_generator(out__: *mut *mut C_tensor, theta_: *mut C_tensor, n_: i64, C_: i64, H_: i64, W_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_affine_grid_generator");
    OPERATOR.fill(out__, 1, &[(c"theta", Tensor(theta_)), (c"N", Int(n_, 0)), (c"C", Int(C_, 0)), (c"H", Int(H_, 0)), (c"W", Int(W_, 0))])
}
pub unsafe fn atg_cudnn_affine_grid_generator_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, n_: i64, C_: i64, H_: i64, W_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_affine_grid_generator_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"N", Int(n_, 0)), (c"C", Int(C_, 0)), (c"H", Int(H_, 0)), (c"W", Int(W_, 0))])
}
pub unsafe fn atg_cudnn_affine_grid_generator_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_: *mut C_tensor, n_: i64, C_: i64, H_: i64, W_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_affine_grid_generator_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"N", Int(n_, 0)), (c"C", Int(C_, 0)), (c"H", Int(H_, 0)), (c"W", Int(W_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_affine_grid_generator_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, theta_: *mut C_tensor, n_: i64, C_: i64, H_: i64, W_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_affine_grid_generator.out");
    OPERATOR.fill(out__, 1, &[(c"theta", Tensor(theta_)), (c"N", Int(n_, 0)), (c"C", Int(C_, 0)), (c"H", Int(H_, 0)), (c"W", Int(W_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_batch_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, exponential_average_factor_: f64, epsilon_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_batch_norm");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"exponential_average_factor", Real(exponential_average_factor_, 0)), (c"epsilon", Real(epsilon_, 0))])
}
pub unsafe fn atg_cudnn_batch_norm_backward(out__: *mut *mut C_tensor, input_: *mut C_tensor, grad_output_: *mut C_tensor, weight_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, save_mean_: *mut C_tensor, save_var_: *mut C_tensor, epsilon_: f64, reserveSpace_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_batch_norm_backward");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"grad_output", Tensor(grad_output_)), (c"weight", Tensor(weight_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"save_mean", Tensor(save_mean_)), (c"save_var", Tensor(save_var_)), (c"epsilon", Real(epsilon_, 0)), (c"reserveSpace", Tensor(reserveSpace_))])
}
pub unsafe fn atg_cudnn_batch_norm_backward_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, input_: *mut C_tensor, grad_output_: *mut C_tensor, weight_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, save_mean_: *mut C_tensor, save_var_: *mut C_tensor, epsilon_: f64, reserveSpace_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_batch_norm_backward.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"grad_output", Tensor(grad_output_)), (c"weight", Tensor(weight_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"save_mean", Tensor(save_mean_)), (c"save_var", Tensor(save_var_)), (c"epsilon", Real(epsilon_, 0)), (c"reserveSpace", Tensor(reserveSpace_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg_cudnn_batch_norm_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, exponential_average_factor_: f64, epsilon_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_batch_norm.out");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"exponential_average_factor", Real(exponential_average_factor_, 0)), (c"epsilon", Real(epsilon_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_))])
}
pub unsafe fn atg_cudnn_convolution(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, allow_tf32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"allow_tf32", Bool(allow_tf32_))])
}
pub unsafe fn atg_cudnn_convolution_add_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, z_: *mut C_tensor, alpha_: *mut C_scalar, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution_add_relu");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"z", Tensor(z_)), (c"alpha", Number(alpha_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg_cudnn_convolution_add_relu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, z_: *mut C_tensor, alpha_: *mut C_scalar, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution_add_relu.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"z", Tensor(z_)), (c"alpha", Number(alpha_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, allow_tf32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"allow_tf32", Bool(allow_tf32_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_convolution_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution_relu");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg_cudnn_convolution_relu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution_relu.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_convolution_transpose(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, allow_tf32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution_transpose");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"padding", Ints(padding_data, padding_len)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"allow_tf32", Bool(allow_tf32_))])
}
pub unsafe fn atg_cudnn_convolution_transpose_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int, allow_tf32_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_convolution_transpose.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"padding", Ints(padding_data, padding_len)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"allow_tf32", Bool(allow_tf32_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_grid_sampler(out__: *mut *mut C_tensor, self_: *mut C_tensor, grid_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_grid_sampler");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"grid", Tensor(grid_))])
}
pub unsafe fn atg_cudnn_grid_sampler_backward(out__: *mut *mut C_tensor, self_: *mut C_tensor, grid_: *mut C_tensor, grad_output_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_grid_sampler_backward");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"grid", Tensor(grid_)), (c"grad_output", Tensor(grad_output_))])
}
pub unsafe fn atg_cudnn_grid_sampler_backward_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, grid_: *mut C_tensor, grad_output_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_grid_sampler_backward.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"grid", Tensor(grid_)), (c"grad_output", Tensor(grad_output_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg_cudnn_grid_sampler_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, grid_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_grid_sampler.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"grid", Tensor(grid_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_cudnn_is_acceptable(self_: *mut C_tensor) -> c_int {
    static OPERATOR: Operator = Operator::new(c"aten::cudnn_is_acceptable");
    OPERATOR.value(&[(c"self", Tensor(self_))])
}
#[inline]
pub unsafe fn atg_cummax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cummax(out__, out__.add(1), self_, dim_))
}
#[inline]
pub unsafe fn atg_cummax_out(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cummax_out(out__, out__.add(1), self_, dim_, values_, indices_))
}
#[inline]
pub unsafe fn atg_cummaxmin_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, input_: *mut C_tensor, indices_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cummaxmin_backward(out__, grad_, input_, indices_, dim_))
}
#[inline]
pub unsafe fn atg_cummin(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cummin(out__, out__.add(1), self_, dim_))
}
#[inline]
pub unsafe fn atg_cummin_out(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cummin_out(out__, out__.add(1), self_, dim_, values_, indices_))
}
#[inline]
pub unsafe fn atg_cumprod(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_cumprod(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_cumprod_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_cumprod_(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_cumprod_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, input_: *mut C_tensor, dim_: i64, output_: *mut C_tensor) {
    report(sys::atg_cumprod_backward(out__, grad_, input_, dim_, output_))
}
#[inline]
pub unsafe fn atg_cumprod_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_cumprod_out(out__, self_, dim_, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_cumsum(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_cumsum(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_cumsum_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_cumsum_(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_cumsum_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_cumsum_out(out__, self_, dim_, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_cumulative_trapezoid(out__: *mut *mut C_tensor, y_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cumulative_trapezoid_dx(out__, y_, null(), dim_))
}
#[inline]
pub unsafe fn atg_cumulative_trapezoid_x(out__: *mut *mut C_tensor, y_: *mut C_tensor, x_: *mut C_tensor, dim_: i64) {
    report(sys::atg_cumulative_trapezoid(out__, y_, x_, dim_))
}
#[inline]
pub unsafe fn atg_data(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_data(out__, self_))
}
#[inline]
pub unsafe fn atg_deg2rad(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_deg2rad(out__, self_))
}
#[inline]
pub unsafe fn atg_deg2rad_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_deg2rad_(out__, self_))
}
#[inline]
pub unsafe fn atg_deg2rad_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_deg2rad_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_dense_dim(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_dense_dim(result, self_))
}
#[inline]
pub unsafe fn atg_dequantize(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_dequantize(out__, self_))
}
pub unsafe fn atg_dequantize_self_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::dequantize.self_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_dequantize_tensors(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_dequantize_tensors(result, tensors_data, count(tensors_len)))
}
pub unsafe fn atg_dequantize_tensors_out(out_data: *const *mut C_tensor, out_len: c_int, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::dequantize.tensors_out");
    OPERATOR.fill(null_mut(), 0, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"out", Tensors(out_data, out_len))])
}
#[inline]
pub unsafe fn atg_det(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_det(out__, self_))
}
#[inline]
pub unsafe fn atg_detach(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_detach(out__, self_))
}
#[inline]
pub unsafe fn atg_detach_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_detach_(out__, self_))
}
#[inline]
pub unsafe fn atg_detach_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_detach_copy(out__, self_))
}
pub unsafe fn atg_detach_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::detach_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_diag(out__: *mut *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_diag(out__, self_, diagonal_))
}
#[inline]
pub unsafe fn atg_diag_embed(out__: *mut *mut C_tensor, self_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    report(sys::atg_diag_embed(out__, self_, offset_, dim1_, dim2_))
}
pub unsafe fn atg_diag_embed_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::diag_embed.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"offset", Int(offset_, 0)), (c"dim1", Int(dim1_, 0)), (c"dim2", Int(dim2_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_diag_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_diag_out(out__, self_, diagonal_, out_))
}
#[inline]
pub unsafe fn atg_diagflat(out__: *mut *mut C_tensor, self_: *mut C_tensor, offset_: i64) {
    report(sys::atg_diagflat(out__, self_, offset_))
}
#[inline]
pub unsafe fn atg_diagonal(out__: *mut *mut C_tensor, self_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    report(sys::atg_diagonal(out__, self_, offset_, dim1_, dim2_))
}
#[inline]
pub unsafe fn atg_diagonal_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, offset_: i64, dim1_: i64, dim2_: i64) {
    report(sys::atg_diagonal_backward(out__, grad_output_, input_sizes_data, count(input_sizes_len), offset_, dim1_, dim2_))
}
pub unsafe fn atg_diagonal_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, offset_: i64, dim1_: i64, dim2_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::diagonal_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"input_sizes", Ints(input_sizes_data, input_sizes_len)), (c"offset", Int(offset_, 0)), (c"dim1", Int(dim1_, 0)), (c"dim2", Int(dim2_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_diagonal_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    report(sys::atg_diagonal_copy(out__, self_, offset_, dim1_, dim2_))
}
pub unsafe fn atg_diagonal_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::diagonal_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"offset", Int(offset_, 0)), (c"dim1", Int(dim1_, 0)), (c"dim2", Int(dim2_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_diagonal_scatter(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    report(sys::atg_diagonal_scatter(out__, self_, src_, offset_, dim1_, dim2_))
}
pub unsafe fn atg_diagonal_scatter_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::diagonal_scatter.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"src", Tensor(src_)), (c"offset", Int(offset_, 0)), (c"dim1", Int(dim1_, 0)), (c"dim2", Int(dim2_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_diff(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_: i64, dim_: i64, prepend_: *mut C_tensor, append_: *mut C_tensor) {
    report(sys::atg_diff(out__, self_, n_, dim_, prepend_, append_))
}
#[inline]
pub unsafe fn atg_diff_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_: i64, dim_: i64, prepend_: *mut C_tensor, append_: *mut C_tensor) {
    report(sys::atg_diff_out(out__, self_, n_, dim_, prepend_, append_, out_))
}
#[inline]
pub unsafe fn atg_digamma(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_digamma(out__, self_))
}
#[inline]
pub unsafe fn atg_digamma_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_digamma_(out__, self_))
}
#[inline]
pub unsafe fn atg_digamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_digamma_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_dist(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_dist(out__, self_, other_, null()))
}
pub unsafe fn atg_dist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::dist.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_div(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_div(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_div_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_div_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_div_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_div_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_div_out_mode(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_div_out_mode(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_div_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_div_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_div_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_div_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_div_scalar_mode(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_div_scalar_mode(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_div_scalar_mode_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_div_scalar_mode_(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
pub unsafe fn atg_div_scalar_mode_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::div.Scalar_mode_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"rounding_mode", Text(rounding_mode_ptr, rounding_mode_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_div_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::div.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_div_tensor_mode(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_div_tensor_mode(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_div_tensor_mode_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_div_tensor_mode_(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_divide(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_divide(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_divide_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_divide_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_divide_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_divide_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_divide_out_mode(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_divide_out_mode(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_divide_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_divide_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_divide_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_divide_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_divide_scalar_mode(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_divide_scalar_mode(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_divide_scalar_mode_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_divide_scalar_mode_(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_divide_tensor_mode(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_divide_tensor_mode(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_divide_tensor_mode_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rounding_mode_ptr: *const u8, rounding_mode_len: c_int) {
    report(sys::atg_divide_tensor_mode_(out__, self_, other_, text(rounding_mode_ptr, rounding_mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_dot(out__: *mut *mut C_tensor, self_: *mut C_tensor, tensor_: *mut C_tensor) {
    report(sys::atg_dot(out__, self_, tensor_))
}
#[inline]
pub unsafe fn atg_dot_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, tensor_: *mut C_tensor) {
    report(sys::atg_dot_out(out__, self_, tensor_, out_))
}
#[inline]
pub unsafe fn atg_dropout(out__: *mut *mut C_tensor, input_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_dropout(out__, input_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_dropout_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_dropout_(out__, self_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_dsplit(self_: *mut C_tensor, sections_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_dsplit(result, self_, sections_))
}
#[inline]
pub unsafe fn atg_dsplit_array(self_: *mut C_tensor, indices_data: *const i64, indices_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_dsplit_array(result, self_, indices_data, count(indices_len)))
}
#[inline]
pub unsafe fn atg_dstack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_dstack(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_dstack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_dstack_out(out__, tensors_data, count(tensors_len), out_))
}
#[inline]
pub unsafe fn atg_einsum(out__: *mut *mut C_tensor, equation_ptr: *const u8, equation_len: c_int, tensors_data: *const *mut C_tensor, tensors_len: c_int, path_data: *const i64, path_len: c_int) {
    report(sys::atg_einsum(out__, text(equation_ptr, equation_len).as_ptr(), tensors_data, count(tensors_len), path_data, count(path_len)))
}
#[inline]
pub unsafe fn atg_elu(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_elu(out__, self_, null(), null(), null()))
}
#[inline]
pub unsafe fn atg_elu_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_elu_(out__, self_, null(), null(), null()))
}
#[inline]
pub unsafe fn atg_elu_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, alpha_: *mut C_scalar, scale_: *mut C_scalar, input_scale_: *mut C_scalar, is_result_: c_int, self_or_result_: *mut C_tensor) {
    report(sys::atg_elu_backward(out__, grad_output_, alpha_, scale_, input_scale_, is_result_ != 0, self_or_result_))
}
#[inline]
pub unsafe fn atg_elu_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, alpha_: *mut C_scalar, scale_: *mut C_scalar, input_scale_: *mut C_scalar, is_result_: c_int, self_or_result_: *mut C_tensor) {
    report(sys::atg_elu_backward_grad_input(out__, grad_output_, alpha_, scale_, input_scale_, is_result_ != 0, self_or_result_, grad_input_))
}
#[inline]
pub unsafe fn atg_elu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_elu_out(out__, self_, null(), null(), null(), out_))
}
#[inline]
pub unsafe fn atg_embedding(out__: *mut *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, padding_idx_: i64, scale_grad_by_freq_: c_int, sparse_: c_int) {
    report(sys::atg_embedding(out__, weight_, indices_, padding_idx_, scale_grad_by_freq_ != 0, sparse_ != 0))
}
#[inline]
pub unsafe fn atg_embedding_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, indices_: *mut C_tensor, num_weights_: i64, padding_idx_: i64, scale_grad_by_freq_: c_int, sparse_: c_int) {
    report(sys::atg_embedding_backward(out__, grad_, indices_, num_weights_, padding_idx_, scale_grad_by_freq_ != 0, sparse_ != 0))
}
#[inline]
pub unsafe fn atg_embedding_bag(out__: *mut *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, include_last_offset_: c_int) {
    report(sys::atg_embedding_bag(out__, out__.add(1), out__.add(2), out__.add(3), weight_, indices_, offsets_, scale_grad_by_freq_ != 0, mode_, sparse_ != 0, per_sample_weights_, include_last_offset_ != 0))
}
#[inline]
pub unsafe fn atg_embedding_bag_padding_idx(out__: *mut *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, scale_grad_by_freq_: c_int, mode_: i64, sparse_: c_int, per_sample_weights_: *mut C_tensor, include_last_offset_: c_int, padding_idx_v: i64, padding_idx_null: i8) {
    report(sys::atg_embedding_bag_padding_idx(out__, out__.add(1), out__.add(2), out__.add(3), weight_, indices_, offsets_, scale_grad_by_freq_ != 0, mode_, sparse_ != 0, per_sample_weights_, include_last_offset_ != 0, unless_null(&padding_idx_v, padding_idx_null)))
}
#[inline]
pub unsafe fn atg_embedding_dense_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, indices_: *mut C_tensor, num_weights_: i64, padding_idx_: i64, scale_grad_by_freq_: c_int) {
    report(sys::atg_embedding_dense_backward(out__, grad_output_, indices_, num_weights_, padding_idx_, scale_grad_by_freq_ != 0))
}
pub unsafe fn atg_embedding_dense_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, indices_: *mut C_tensor, num_weights_: i64, padding_idx_: i64, scale_grad_by_freq_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::embedding_dense_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"indices", Tensor(indices_)), (c"num_weights", Int(num_weights_, 0)), (c"padding_idx", Int(padding_idx_, 0)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_embedding_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, weight_: *mut C_tensor, indices_: *mut C_tensor, padding_idx_: i64, scale_grad_by_freq_: c_int, sparse_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::embedding.out");
    OPERATOR.fill(out__, 1, &[(c"weight", Tensor(weight_)), (c"indices", Tensor(indices_)), (c"padding_idx", Int(padding_idx_, 0)), (c"scale_grad_by_freq", Bool(scale_grad_by_freq_)), (c"sparse", Bool(sparse_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_embedding_renorm(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, max_norm_: f64, norm_type_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::embedding_renorm");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensor(indices_)), (c"max_norm", Real(max_norm_, 0)), (c"norm_type", Real(norm_type_, 0))])
}
#[inline]
pub unsafe fn atg_embedding_renorm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, max_norm_: f64, norm_type_: f64) {
    report(sys::atg_embedding_renorm_(out__, self_, indices_, max_norm_, norm_type_))
}
pub unsafe fn atg_embedding_renorm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, max_norm_: f64, norm_type_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::embedding_renorm.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensor(indices_)), (c"max_norm", Real(max_norm_, 0)), (c"norm_type", Real(norm_type_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_embedding_sparse_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, indices_: *mut C_tensor, num_weights_: i64, padding_idx_: i64, scale_grad_by_freq_: c_int) {
    report(sys::atg_embedding_sparse_backward(out__, grad_, indices_, num_weights_, padding_idx_, scale_grad_by_freq_ != 0))
}
#[inline]
pub unsafe fn atg_empty(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_empty(out__, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null(), 0))
}
#[inline]
pub unsafe fn atg_empty_like(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_empty_like(out__, self_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_empty_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::empty_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_empty_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_empty_out(out__, size_data, count(size_len), 0, out_))
}
#[inline]
pub unsafe fn atg_empty_permuted(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, physical_layout_data: *const i64, physical_layout_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_empty_permuted(out__, size_data, count(size_len), physical_layout_data, count(physical_layout_len), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_empty_permuted_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int, physical_layout_data: *const i64, physical_layout_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::empty_permuted.out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"physical_layout", Ints(physical_layout_data, physical_layout_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_empty_quantized(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, qtensor_: *mut C_tensor, options_kind: c_int, options_device: c_int) {
    report(sys::atg_empty_quantized(out__, size_data, count(size_len), qtensor_, dtype(options_kind), 0, device(options_device), null(), 0))
}
pub unsafe fn atg_empty_quantized_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int, qtensor_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::empty_quantized.out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"qtensor", Tensor(qtensor_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_empty_strided(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_empty_strided(out__, size_data, count(size_len), stride_data, count(stride_len), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_empty_strided_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::empty_strided.out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_eq(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_eq_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_eq_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_eq_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_eq_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_eq_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_eq_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_eq(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_eq_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_eq_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_eq_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_eq_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_equal(self_: *mut C_tensor, other_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_equal(result, self_, other_))
}
#[inline]
pub unsafe fn atg_erf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erf(out__, self_))
}
#[inline]
pub unsafe fn atg_erf_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erf_(out__, self_))
}
#[inline]
pub unsafe fn atg_erf_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erf_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_erfc(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erfc(out__, self_))
}
#[inline]
pub unsafe fn atg_erfc_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erfc_(out__, self_))
}
#[inline]
pub unsafe fn atg_erfc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erfc_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_erfinv(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erfinv(out__, self_))
}
#[inline]
pub unsafe fn atg_erfinv_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erfinv_(out__, self_))
}
#[inline]
pub unsafe fn atg_erfinv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_erfinv_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_exp(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_exp(out__, self_))
}
#[inline]
pub unsafe fn atg_exp2(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_exp2(out__, self_))
}
#[inline]
pub unsafe fn atg_exp2_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_exp2_(out__, self_))
}
#[inline]
pub unsafe fn atg_exp2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_exp2_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_exp_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_exp_(out__, self_))
}
#[inline]
pub unsafe fn atg_exp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_exp_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_expand(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, implicit_: c_int) {
    report(sys::atg_expand(out__, self_, size_data, count(size_len), implicit_ != 0))
}
#[inline]
pub unsafe fn atg_expand_as(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_expand_as(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_expand_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, implicit_: c_int) {
    report(sys::atg_expand_copy(out__, self_, size_data, count(size_len), implicit_ != 0))
}
pub unsafe fn atg_expand_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, implicit_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::expand_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"implicit", Bool(implicit_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_expm1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_expm1(out__, self_))
}
#[inline]
pub unsafe fn atg_expm1_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_expm1_(out__, self_))
}
#[inline]
pub unsafe fn atg_expm1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_expm1_out(out__, self_, out_))
}
pub unsafe fn atg_exponential(out__: *mut *mut C_tensor, self_: *mut C_tensor, lambd_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::exponential");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"lambd", Real(lambd_, 0))])
}
#[inline]
pub unsafe fn atg_exponential_(out__: *mut *mut C_tensor, self_: *mut C_tensor, lambd_: f64) {
    report(sys::atg_exponential_(out__, self_, lambd_, null_mut()))
}
pub unsafe fn atg_exponential_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, lambd_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::exponential.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"lambd", Real(lambd_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_eye(out__: *mut *mut C_tensor, n_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_eye(out__, n_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_eye_m(out__: *mut *mut C_tensor, n_: i64, m_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_eye_m(out__, n_, m_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_eye_m_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64, m_: i64) {
    report(sys::atg_eye_m_out(out__, n_, m_, out_))
}
#[inline]
pub unsafe fn atg_eye_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64) {
    report(sys::atg_eye_out(out__, n_, out_))
}
#[inline]
pub unsafe fn atg_fake_quantize_per_channel_affine(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64, quant_min_: i64, quant_max_: i64) {
    report(sys::atg_fake_quantize_per_channel_affine(out__, self_, scale_, zero_point_, axis_, quant_min_, quant_max_))
}
#[inline]
pub unsafe fn atg_fake_quantize_per_channel_affine_cachemask(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64, quant_min_: i64, quant_max_: i64) {
    report(sys::atg_fake_quantize_per_channel_affine_cachemask(out__, out__.add(1), self_, scale_, zero_point_, axis_, quant_min_, quant_max_))
}
#[inline]
pub unsafe fn atg_fake_quantize_per_channel_affine_cachemask_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, mask_: *mut C_tensor) {
    report(sys::atg_fake_quantize_per_channel_affine_cachemask_backward(out__, grad_, mask_))
}
pub unsafe fn atg_fake_quantize_per_channel_affine_cachemask_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, axis_: i64, quant_min_: i64, quant_max_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::fake_quantize_per_channel_affine_cachemask.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"axis", Int(axis_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_fake_quantize_per_tensor_affine(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64, quant_min_: i64, quant_max_: i64) {
    report(sys::atg_fake_quantize_per_tensor_affine(out__, self_, scale_, zero_point_, quant_min_, quant_max_))
}
#[inline]
pub unsafe fn atg_fake_quantize_per_tensor_affine_cachemask(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64, quant_min_: i64, quant_max_: i64) {
    report(sys::atg_fake_quantize_per_tensor_affine_cachemask(out__, out__.add(1), self_, scale_, zero_point_, quant_min_, quant_max_))
}
#[inline]
pub unsafe fn atg_fake_quantize_per_tensor_affine_cachemask_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, mask_: *mut C_tensor) {
    report(sys::atg_fake_quantize_per_tensor_affine_cachemask_backward(out__, grad_, mask_))
}
pub unsafe fn atg_fake_quantize_per_tensor_affine_cachemask_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64, quant_min_: i64, quant_max_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::fake_quantize_per_tensor_affine_cachemask.out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"scale", Real(scale_, 0)), (c"zero_point", Int(zero_point_, 0)), (c"quant_min", Int(quant_min_, 0)), (c"quant_max", Int(quant_max_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_fake_quantize_per_tensor_affine_tensor_qparams(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, quant_min_: i64, quant_max_: i64) {
    report(sys::atg_fake_quantize_per_tensor_affine_tensor_qparams(out__, self_, scale_, zero_point_, quant_min_, quant_max_))
}
#[inline]
pub unsafe fn atg_feature_alpha_dropout(out__: *mut *mut C_tensor, input_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_feature_alpha_dropout(out__, input_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_feature_alpha_dropout_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_feature_alpha_dropout_(out__, self_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_feature_dropout(out__: *mut *mut C_tensor, input_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_feature_dropout(out__, input_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_feature_dropout_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_feature_dropout_(out__, self_, p_, train_ != 0))
}
#[inline]
pub unsafe fn atg_fft_fft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_fft(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_fft2(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_fft2(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_fft2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_fft2_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_fft_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_fft_out(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_fftfreq(out__: *mut *mut C_tensor, n_: i64, d_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_fft_fftfreq(out__, n_, d_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_fft_fftfreq_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64, d_: f64) {
    report(sys::atg_fft_fftfreq_out(out__, n_, d_, out_))
}
#[inline]
pub unsafe fn atg_fft_fftn(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_fftn(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_fftn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_fftn_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_fftshift(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    report(sys::atg_fft_fftshift(out__, self_, dim_data, count(dim_len)))
}
#[inline]
pub unsafe fn atg_fft_hfft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_hfft(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_hfft2(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_hfft2(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_hfft2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_hfft2_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_hfft_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_hfft_out(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_hfftn(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_hfftn(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_hfftn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_hfftn_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_ifft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ifft(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_ifft2(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ifft2(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_ifft2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ifft2_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_ifft_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ifft_out(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_ifftn(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ifftn(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_ifftn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ifftn_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_ifftshift(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    report(sys::atg_fft_ifftshift(out__, self_, dim_data, count(dim_len)))
}
#[inline]
pub unsafe fn atg_fft_ihfft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ihfft(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_ihfft2(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ihfft2(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_ihfft2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ihfft2_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_ihfft_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ihfft_out(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_ihfftn(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ihfftn(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_ihfftn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_ihfftn_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_irfft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_irfft(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_irfft2(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_irfft2(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_irfft2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_irfft2_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_irfft_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_irfft_out(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_irfftn(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_irfftn(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_irfftn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_irfftn_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_rfft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_rfft(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_rfft2(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_rfft2(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_rfft2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_rfft2_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_rfft_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_v: i64, n_null: i8, dim_: i64, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_rfft_out(out__, self_, unless_null(&n_v, n_null), dim_, text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fft_rfftfreq(out__: *mut *mut C_tensor, n_: i64, d_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_fft_rfftfreq(out__, n_, d_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_fft_rfftfreq_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64, d_: f64) {
    report(sys::atg_fft_rfftfreq_out(out__, n_, d_, out_))
}
#[inline]
pub unsafe fn atg_fft_rfftn(out__: *mut *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_rfftn(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_fft_rfftn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, s_data: *const i64, s_len: c_int, dim_data: *const i64, dim_len: c_int, norm_ptr: *const u8, norm_len: c_int) {
    report(sys::atg_fft_rfftn_out(out__, self_, s_data, count(s_len), dim_data, count(dim_len), text(norm_ptr, norm_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_fill(out__: *mut *mut C_tensor, self_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_fill_scalar(out__, self_, value_))
}
#[inline]
pub unsafe fn atg_fill_(out__: *mut *mut C_tensor, self_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_fill_scalar_(out__, self_, value_))
}
#[inline]
pub unsafe fn atg_fill_diagonal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, fill_value_: *mut C_scalar, wrap_: c_int) {
    report(sys::atg_fill_diagonal_(out__, self_, fill_value_, wrap_ != 0))
}
pub unsafe fn atg_fill_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, value_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::fill.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"value", Number(value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_fill_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, value_: *mut C_tensor) {
    report(sys::atg_fill(out__, self_, value_))
}
#[inline]
pub unsafe fn atg_fill_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, value_: *mut C_tensor) {
    report(sys::atg_fill_(out__, self_, value_))
}
pub unsafe fn atg_fill_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, value_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::fill.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"value", Tensor(value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_fix(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_fix(out__, self_))
}
#[inline]
pub unsafe fn atg_fix_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_fix_(out__, self_))
}
#[inline]
pub unsafe fn atg_fix_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_fix_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_flatten(out__: *mut *mut C_tensor, self_: *mut C_tensor, start_dim_: i64, end_dim_: i64) {
    report(sys::atg_flatten(out__, self_, start_dim_, end_dim_))
}
#[inline]
pub unsafe fn atg_flatten_dense_tensors(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_flatten_dense_tensors(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_flip(out__: *mut *mut C_tensor, self_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_flip(out__, self_, dims_data, count(dims_len)))
}
pub unsafe fn atg_flip_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::flip.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dims", Ints(dims_data, dims_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_fliplr(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_fliplr(out__, self_))
}
#[inline]
pub unsafe fn atg_flipud(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_flipud(out__, self_))
}
#[inline]
pub unsafe fn atg_float_power(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_tensor) {
    report(sys::atg_float_power(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_float_power_(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_scalar) {
    report(sys::atg_float_power_scalar_(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_float_power_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, exponent_: *mut C_tensor) {
    report(sys::atg_float_power_scalar_tensor(out__, self_scalar_, exponent_))
}
#[inline]
pub unsafe fn atg_float_power_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, exponent_: *mut C_tensor) {
    report(sys::atg_float_power_scalar_tensor_out(out__, self_scalar_, exponent_, out_))
}
#[inline]
pub unsafe fn atg_float_power_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_tensor) {
    report(sys::atg_float_power_(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_float_power_tensor_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_scalar) {
    report(sys::atg_float_power_tensor_scalar(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_float_power_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_scalar) {
    report(sys::atg_float_power_tensor_scalar_out(out__, self_, exponent_, out_))
}
#[inline]
pub unsafe fn atg_float_power_tensor_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_tensor) {
    report(sys::atg_float_power_tensor_tensor_out(out__, self_, exponent_, out_))
}
#[inline]
pub unsafe fn atg_floor(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_floor(out__, self_))
}
#[inline]
pub unsafe fn atg_floor_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_floor_(out__, self_))
}
#[inline]
pub unsafe fn atg_floor_divide(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_floor_divide(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_floor_divide_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_floor_divide_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_floor_divide_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_floor_divide_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_floor_divide_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_floor_divide_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_floor_divide_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_floor_divide_scalar_(out__, self_, other_))
}
pub unsafe fn atg_floor_divide_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::floor_divide.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_floor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_floor_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_fmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmax(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_fmax_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmax_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_fmin(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmin(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_fmin_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmin_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_fmod(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_fmod_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_fmod_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_fmod_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_fmod_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_fmod_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_fmod_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmod(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_fmod_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmod_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_fmod_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_fmod_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_frac(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_frac(out__, self_))
}
#[inline]
pub unsafe fn atg_frac_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_frac_(out__, self_))
}
#[inline]
pub unsafe fn atg_frac_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_frac_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, random_samples_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool2d(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), random_samples_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, indices_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool2d_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), indices_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, indices_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool2d_backward_grad_input(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), indices_, grad_input_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool2d_output(out__: *mut *mut C_tensor, output_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, random_samples_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool2d_output(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), random_samples_, output_, indices_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, random_samples_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool3d(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), random_samples_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, indices_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool3d_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), indices_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, indices_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool3d_backward_grad_input(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), indices_, grad_input_))
}
#[inline]
pub unsafe fn atg_fractional_max_pool3d_output(out__: *mut *mut C_tensor, output_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, output_size_data: *const i64, output_size_len: c_int, random_samples_: *mut C_tensor) {
    report(sys::atg_fractional_max_pool3d_output(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), output_size_data, count(output_size_len), random_samples_, output_, indices_))
}
#[inline]
pub unsafe fn atg_frexp(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_frexp(out__, out__.add(1), self_))
}
#[inline]
pub unsafe fn atg_frexp_tensor_out(out__: *mut *mut C_tensor, mantissa_: *mut C_tensor, exponent_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_frexp_tensor_out(out__, out__.add(1), self_, mantissa_, exponent_))
}
#[inline]
pub unsafe fn atg_frobenius_norm(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_frobenius_norm(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_frobenius_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_frobenius_norm_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_from_file(out__: *mut *mut C_tensor, filename_ptr: *const u8, filename_len: c_int, shared_: c_int, size_v: i64, size_null: i8, options_kind: c_int, options_device: c_int) {
    report(sys::atg_from_file(out__, text(filename_ptr, filename_len).as_ptr(), &(shared_ != 0), unless_null(&size_v, size_null), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_from_file_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, filename_ptr: *const u8, filename_len: c_int, shared_: c_int, size_v: i64, size_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::from_file.out");
    OPERATOR.fill(out__, 1, &[(c"filename", Text(filename_ptr, filename_len)), (c"shared", Bool(shared_)), (c"size", Int(size_v, size_null)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_full(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, fill_value_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_full(out__, size_data, count(size_len), fill_value_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_full_like(out__: *mut *mut C_tensor, self_: *mut C_tensor, fill_value_: *mut C_scalar) {
    report(sys::atg_full_like(out__, self_, fill_value_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_full_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, fill_value_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::full_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"fill_value", Number(fill_value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_full_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int, fill_value_: *mut C_scalar) {
    report(sys::atg_full_out(out__, size_data, count(size_len), fill_value_, out_))
}
#[inline]
pub unsafe fn atg_fused_moving_avg_obs_fake_quant(out__: *mut *mut C_tensor, self_: *mut C_tensor, observer_on_: *mut C_tensor, fake_quant_on_: *mut C_tensor, running_min_: *mut C_tensor, running_max_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, averaging_const_: f64, quant_min_: i64, quant_max_: i64, ch_axis_: i64, per_row_fake_quant_: c_int, symmetric_quant_: c_int) {
    report(sys::atg_fused_moving_avg_obs_fake_quant(out__, self_, observer_on_, fake_quant_on_, running_min_, running_max_, scale_, zero_point_, averaging_const_, quant_min_, quant_max_, ch_axis_, per_row_fake_quant_ != 0, symmetric_quant_ != 0))
}
#[inline]
pub unsafe fn atg_gather(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, sparse_grad_: c_int) {
    report(sys::atg_gather(out__, self_, dim_, index_, sparse_grad_ != 0))
}
#[inline]
pub unsafe fn atg_gather_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, sparse_grad_: c_int) {
    report(sys::atg_gather_backward(out__, grad_, self_, dim_, index_, sparse_grad_ != 0))
}
#[inline]
pub unsafe fn atg_gather_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, sparse_grad_: c_int) {
    report(sys::atg_gather_out(out__, self_, dim_, index_, sparse_grad_ != 0, out_))
}
#[inline]
pub unsafe fn atg_gcd(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_gcd(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_gcd_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_gcd_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_gcd_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_gcd_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_ge(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_ge_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ge_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_ge_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ge_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_ge_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_ge_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ge(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ge_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ge_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ge_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ge_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_gelu(out__: *mut *mut C_tensor, self_: *mut C_tensor, approximate_ptr: *const u8, approximate_len: c_int) {
    report(sys::atg_gelu(out__, self_, text(approximate_ptr, approximate_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_gelu_(out__: *mut *mut C_tensor, self_: *mut C_tensor, approximate_ptr: *const u8, approximate_len: c_int) {
    report(sys::atg_gelu_(out__, self_, text(approximate_ptr, approximate_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_gelu_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, approximate_ptr: *const u8, approximate_len: c_int) {
    report(sys::atg_gelu_backward(out__, grad_output_, self_, text(approximate_ptr, approximate_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_gelu_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, approximate_ptr: *const u8, approximate_len: c_int) {
    report(sys::atg_gelu_backward_grad_input(out__, grad_output_, self_, text(approximate_ptr, approximate_len).as_ptr(), grad_input_))
}
#[inline]
pub unsafe fn atg_gelu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, approximate_ptr: *const u8, approximate_len: c_int) {
    report(sys::atg_gelu_out(out__, self_, text(approximate_ptr, approximate_len).as_ptr(), out_))
}
pub unsafe fn atg_geometric(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::geometric");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"p", Real(p_, 0))])
}
#[inline]
pub unsafe fn atg_geometric_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    report(sys::atg_geometric_(out__, self_, p_, null_mut()))
}
pub unsafe fn atg_geometric_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::geometric.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"p", Real(p_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_geqrf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_geqrf(out__, out__.add(1), self_))
}
#[inline]
pub unsafe fn atg_geqrf_a(out__: *mut *mut C_tensor, a_: *mut C_tensor, tau_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_geqrf_a(out__, out__.add(1), self_, a_, tau_))
}
#[inline]
pub unsafe fn atg_ger(out__: *mut *mut C_tensor, self_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_ger(out__, self_, vec2_))
}
#[inline]
pub unsafe fn atg_ger_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_ger_out(out__, self_, vec2_, out_))
}
#[inline]
pub unsafe fn atg_get_device(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_get_device(result, self_))
}
#[inline]
pub unsafe fn atg_glu(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_glu(out__, self_, dim_))
}
#[inline]
pub unsafe fn atg_glu_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_glu_backward(out__, grad_output_, self_, dim_))
}
#[inline]
pub unsafe fn atg_glu_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_glu_backward_grad_input(out__, grad_output_, self_, dim_, grad_input_))
}
#[inline]
pub unsafe fn atg_glu_backward_jvp(out__: *mut *mut C_tensor, grad_x_: *mut C_tensor, grad_glu_: *mut C_tensor, x_: *mut C_tensor, dgrad_glu_: *mut C_tensor, dx_: *mut C_tensor, dim_: i64) {
    report(sys::atg_glu_backward_jvp(out__, grad_x_, grad_glu_, x_, dgrad_glu_, dx_, dim_))
}
pub unsafe fn atg_glu_backward_jvp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_x_: *mut C_tensor, grad_glu_: *mut C_tensor, x_: *mut C_tensor, dgrad_glu_: *mut C_tensor, dx_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::glu_backward_jvp.out");
    OPERATOR.fill(out__, 1, &[(c"grad_x", Tensor(grad_x_)), (c"grad_glu", Tensor(grad_glu_)), (c"x", Tensor(x_)), (c"dgrad_glu", Tensor(dgrad_glu_)), (c"dx", Tensor(dx_)), (c"dim", Int(dim_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_glu_jvp(out__: *mut *mut C_tensor, glu_: *mut C_tensor, x_: *mut C_tensor, dx_: *mut C_tensor, dim_: i64) {
    report(sys::atg_glu_jvp(out__, glu_, x_, dx_, dim_))
}
pub unsafe fn atg_glu_jvp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, glu_: *mut C_tensor, x_: *mut C_tensor, dx_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::glu_jvp.out");
    OPERATOR.fill(out__, 1, &[(c"glu", Tensor(glu_)), (c"x", Tensor(x_)), (c"dx", Tensor(dx_)), (c"dim", Int(dim_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_glu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_glu_out(out__, self_, dim_, out_))
}
pub use crate::methods::atg_grad;
#[inline]
pub unsafe fn atg_greater(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_greater_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_greater_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_equal(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_greater_equal_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_equal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_greater_equal_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_equal_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_greater_equal_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_greater_equal_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_greater_equal(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_equal_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_greater_equal_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_equal_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_greater_equal_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_greater_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_greater_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_greater_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_greater(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_greater_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_greater_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_greater_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_grid_sampler(out__: *mut *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    report(sys::atg_grid_sampler(out__, input_, grid_, interpolation_mode_, padding_mode_, align_corners_ != 0))
}
#[inline]
pub unsafe fn atg_grid_sampler_2d(out__: *mut *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    report(sys::atg_grid_sampler_2d(out__, input_, grid_, interpolation_mode_, padding_mode_, align_corners_ != 0))
}
pub unsafe fn atg_grid_sampler_2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::grid_sampler_2d.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"grid", Tensor(grid_)), (c"interpolation_mode", Int(interpolation_mode_, 0)), (c"padding_mode", Int(padding_mode_, 0)), (c"align_corners", Bool(align_corners_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_grid_sampler_3d(out__: *mut *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    report(sys::atg_grid_sampler_3d(out__, input_, grid_, interpolation_mode_, padding_mode_, align_corners_ != 0))
}
pub unsafe fn atg_grid_sampler_3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, grid_: *mut C_tensor, interpolation_mode_: i64, padding_mode_: i64, align_corners_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::grid_sampler_3d.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"grid", Tensor(grid_)), (c"interpolation_mode", Int(interpolation_mode_, 0)), (c"padding_mode", Int(padding_mode_, 0)), (c"align_corners", Bool(align_corners_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_group_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, num_groups_: i64, weight_: *mut C_tensor, bias_: *mut C_tensor, eps_: f64, cudnn_enabled_: c_int) {
    report(sys::atg_group_norm(out__, input_, num_groups_, weight_, bias_, eps_, cudnn_enabled_ != 0))
}
#[inline]
pub unsafe fn atg_gru(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    report(sys::atg_gru(out__, out__.add(1), input_, hx_, params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0, batch_first_ != 0))
}
#[inline]
pub unsafe fn atg_gru_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor) {
    report(sys::atg_gru_cell(out__, input_, hx_, w_ih_, w_hh_, b_ih_, b_hh_))
}
#[inline]
pub unsafe fn atg_gru_data(out__: *mut *mut C_tensor, data_: *mut C_tensor, batch_sizes_: *mut C_tensor, hx_: *mut C_tensor, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int) {
    report(sys::atg_gru_data(out__, out__.add(1), data_, batch_sizes_, hx_, params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0))
}
#[inline]
pub unsafe fn atg_gt(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_gt_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_gt_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_gt_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_gt_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_gt_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_gt_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_gt(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_gt_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_gt_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_gt_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_gt_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_hamming_window(out__: *mut *mut C_tensor, window_length_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_hamming_window(out__, window_length_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_hamming_window_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::hamming_window.out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_hamming_window_periodic(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_hamming_window_periodic(out__, window_length_, periodic_ != 0, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_hamming_window_periodic_alpha(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, alpha_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_hamming_window_periodic_alpha(out__, window_length_, periodic_ != 0, alpha_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_hamming_window_periodic_alpha_beta(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, alpha_: f64, beta_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_hamming_window_periodic_alpha_beta(out__, window_length_, periodic_ != 0, alpha_, beta_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_hamming_window_periodic_alpha_beta_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int, alpha_: f64, beta_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::hamming_window.periodic_alpha_beta_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"alpha", Real(alpha_, 0)), (c"beta", Real(beta_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_hamming_window_periodic_alpha_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int, alpha_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::hamming_window.periodic_alpha_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"alpha", Real(alpha_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_hamming_window_periodic_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::hamming_window.periodic_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_hann_window(out__: *mut *mut C_tensor, window_length_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_hann_window(out__, window_length_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_hann_window_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::hann_window.out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_hann_window_periodic(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_hann_window_periodic(out__, window_length_, periodic_ != 0, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_hann_window_periodic_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::hann_window.periodic_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_hardshrink(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardshrink(out__, self_, null()))
}
#[inline]
pub unsafe fn atg_hardshrink_backward(out__: *mut *mut C_tensor, grad_out_: *mut C_tensor, self_: *mut C_tensor, lambd_: *mut C_scalar) {
    report(sys::atg_hardshrink_backward(out__, grad_out_, self_, lambd_))
}
#[inline]
pub unsafe fn atg_hardshrink_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_out_: *mut C_tensor, self_: *mut C_tensor, lambd_: *mut C_scalar) {
    report(sys::atg_hardshrink_backward_grad_input(out__, grad_out_, self_, lambd_, grad_input_))
}
#[inline]
pub unsafe fn atg_hardshrink_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardshrink_out(out__, self_, null(), out_))
}
#[inline]
pub unsafe fn atg_hardsigmoid(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardsigmoid(out__, self_))
}
#[inline]
pub unsafe fn atg_hardsigmoid_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardsigmoid_(out__, self_))
}
#[inline]
pub unsafe fn atg_hardsigmoid_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardsigmoid_backward(out__, grad_output_, self_))
}
#[inline]
pub unsafe fn atg_hardsigmoid_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardsigmoid_backward_grad_input(out__, grad_output_, self_, grad_input_))
}
#[inline]
pub unsafe fn atg_hardsigmoid_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardsigmoid_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_hardswish(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardswish(out__, self_))
}
#[inline]
pub unsafe fn atg_hardswish_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardswish_(out__, self_))
}
#[inline]
pub unsafe fn atg_hardswish_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardswish_backward(out__, grad_output_, self_))
}
pub unsafe fn atg_hardswish_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::hardswish_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_hardswish_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardswish_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_hardtanh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardtanh(out__, self_, null(), null()))
}
#[inline]
pub unsafe fn atg_hardtanh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardtanh_(out__, self_, null(), null()))
}
#[inline]
pub unsafe fn atg_hardtanh_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, min_val_: *mut C_scalar, max_val_: *mut C_scalar) {
    report(sys::atg_hardtanh_backward(out__, grad_output_, self_, min_val_, max_val_))
}
#[inline]
pub unsafe fn atg_hardtanh_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, min_val_: *mut C_scalar, max_val_: *mut C_scalar) {
    report(sys::atg_hardtanh_backward_grad_input(out__, grad_output_, self_, min_val_, max_val_, grad_input_))
}
#[inline]
pub unsafe fn atg_hardtanh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_hardtanh_out(out__, self_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_hash_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, mode_: i64) {
    report(sys::atg_hash_tensor(out__, self_, dim_data, count(dim_len), keepdim_ != 0, mode_))
}
#[inline]
pub unsafe fn atg_hash_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, mode_: i64) {
    report(sys::atg_hash_tensor_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, mode_, out_))
}
#[inline]
pub unsafe fn atg_heaviside(out__: *mut *mut C_tensor, self_: *mut C_tensor, values_: *mut C_tensor) {
    report(sys::atg_heaviside(out__, self_, values_))
}
#[inline]
pub unsafe fn atg_heaviside_(out__: *mut *mut C_tensor, self_: *mut C_tensor, values_: *mut C_tensor) {
    report(sys::atg_heaviside_(out__, self_, values_))
}
#[inline]
pub unsafe fn atg_heaviside_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, values_: *mut C_tensor) {
    report(sys::atg_heaviside_out(out__, self_, values_, out_))
}
#[inline]
pub unsafe fn atg_hinge_embedding_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, margin_: f64, reduction_: i64) {
    report(sys::atg_hinge_embedding_loss(out__, self_, target_, margin_, reduction_))
}
#[inline]
pub unsafe fn atg_histc(out__: *mut *mut C_tensor, self_: *mut C_tensor, bins_: i64) {
    report(sys::atg_histc(out__, self_, bins_, null(), null()))
}
#[inline]
pub unsafe fn atg_histc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, bins_: i64) {
    report(sys::atg_histc_out(out__, self_, bins_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_histogram(out__: *mut *mut C_tensor, self_: *mut C_tensor, bins_: *mut C_tensor, weight_: *mut C_tensor, density_: c_int) {
    report(sys::atg_histogram(out__, out__.add(1), self_, bins_, weight_, density_ != 0))
}
#[inline]
pub unsafe fn atg_histogram_bin_ct(out__: *mut *mut C_tensor, self_: *mut C_tensor, bins_: i64, range_data: *const f64, range_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    report(sys::atg_histogram_bin_ct(out__, out__.add(1), self_, bins_, unless_empty(range_data, range_len), count(range_len), weight_, density_ != 0))
}
#[inline]
pub unsafe fn atg_histogram_bin_ct_out(out__: *mut *mut C_tensor, hist_: *mut C_tensor, bin_edges_: *mut C_tensor, self_: *mut C_tensor, bins_: i64, range_data: *const f64, range_len: c_int, weight_: *mut C_tensor, density_: c_int) {
    report(sys::atg_histogram_bin_ct_out(out__, out__.add(1), self_, bins_, unless_empty(range_data, range_len), count(range_len), weight_, density_ != 0, hist_, bin_edges_))
}
#[inline]
pub unsafe fn atg_histogram_bins_tensor_out(out__: *mut *mut C_tensor, hist_: *mut C_tensor, bin_edges_: *mut C_tensor, self_: *mut C_tensor, bins_: *mut C_tensor, weight_: *mut C_tensor, density_: c_int) {
    report(sys::atg_histogram_bins_tensor_out(out__, out__.add(1), self_, bins_, weight_, density_ != 0, hist_, bin_edges_))
}
#[inline]
pub unsafe fn atg_hsplit(self_: *mut C_tensor, sections_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_hsplit(result, self_, sections_))
}
#[inline]
pub unsafe fn atg_hsplit_array(self_: *mut C_tensor, indices_data: *const i64, indices_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_hsplit_array(result, self_, indices_data, count(indices_len)))
}
#[inline]
pub unsafe fn atg_hspmm(out__: *mut *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_hspmm(out__, mat1_, mat2_))
}
#[inline]
pub unsafe fn atg_hspmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_hspmm_out(out__, mat1_, mat2_, out_))
}
#[inline]
pub unsafe fn atg_hstack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_hstack(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_hstack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_hstack_out(out__, tensors_data, count(tensors_len), out_))
}
#[inline]
pub unsafe fn atg_huber_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, delta_: f64) {
    report(sys::atg_huber_loss(out__, self_, target_, reduction_, delta_))
}
#[inline]
pub unsafe fn atg_huber_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, delta_: f64) {
    report(sys::atg_huber_loss_backward(out__, grad_output_, self_, target_, reduction_, delta_))
}
#[inline]
pub unsafe fn atg_huber_loss_backward_out(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, delta_: f64) {
    report(sys::atg_huber_loss_backward_out(out__, grad_output_, self_, target_, reduction_, delta_, grad_input_))
}
#[inline]
pub unsafe fn atg_huber_loss_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, delta_: f64) {
    report(sys::atg_huber_loss_out(out__, self_, target_, reduction_, delta_, out_))
}
#[inline]
pub unsafe fn atg_hypot(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_hypot(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_hypot_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_hypot_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_hypot_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_hypot_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_i0(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_i0(out__, self_))
}
#[inline]
pub unsafe fn atg_i0_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_i0_(out__, self_))
}
#[inline]
pub unsafe fn atg_i0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_i0_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_igamma(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_igamma(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_igamma_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_igamma_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_igamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_igamma_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_igammac(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_igammac(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_igammac_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_igammac_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_igammac_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_igammac_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_im2col(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, dilation_data: *const i64, dilation_len: c_int, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int) {
    report(sys::atg_im2col(out__, self_, kernel_size_data, count(kernel_size_len), dilation_data, count(dilation_len), padding_data, count(padding_len), stride_data, count(stride_len)))
}
#[inline]
pub unsafe fn atg_im2col_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, dilation_data: *const i64, dilation_len: c_int, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int) {
    report(sys::atg_im2col_out(out__, self_, kernel_size_data, count(kernel_size_len), dilation_data, count(dilation_len), padding_data, count(padding_len), stride_data, count(stride_len), out_))
}
#[inline]
pub unsafe fn atg_imag(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_imag(out__, self_))
}
#[inline]
pub unsafe fn atg_index(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int) {
    report(sys::atg_index(out__, self_, indices_data, count(indices_len)))
}
#[inline]
pub unsafe fn atg_index_add(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_index_add(out__, self_, dim_, index_, source_, null()))
}
#[inline]
pub unsafe fn atg_index_add_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_index_add_(out__, self_, dim_, index_, source_, null()))
}
#[inline]
pub unsafe fn atg_index_add_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_index_add_out(out__, self_, dim_, index_, source_, null(), out_))
}
#[inline]
pub unsafe fn atg_index_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_index_copy(out__, self_, dim_, index_, source_))
}
#[inline]
pub unsafe fn atg_index_copy_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_index_copy_(out__, self_, dim_, index_, source_))
}
#[inline]
pub unsafe fn atg_index_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_index_copy_out(out__, self_, dim_, index_, source_, out_))
}
#[inline]
pub unsafe fn atg_index_fill(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_index_fill(out__, self_, dim_, index_, value_))
}
#[inline]
pub unsafe fn atg_index_fill_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_index_fill_(out__, self_, dim_, index_, value_))
}
pub unsafe fn atg_index_fill_int_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::index_fill.int_Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"index", Tensor(index_)), (c"value", Number(value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_index_fill_int_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_tensor) {
    report(sys::atg_index_fill_int_tensor(out__, self_, dim_, index_, value_))
}
#[inline]
pub unsafe fn atg_index_fill_int_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_tensor) {
    report(sys::atg_index_fill_int_tensor_(out__, self_, dim_, index_, value_))
}
pub unsafe fn atg_index_fill_int_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::index_fill.int_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"index", Tensor(index_)), (c"value", Tensor(value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_index_put(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int) {
    report(sys::atg_index_put(out__, self_, indices_data, count(indices_len), values_, accumulate_ != 0))
}
#[inline]
pub unsafe fn atg_index_put_(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int) {
    report(sys::atg_index_put_(out__, self_, indices_data, count(indices_len), values_, accumulate_ != 0))
}
pub unsafe fn atg_index_put_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int, values_: *mut C_tensor, accumulate_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::index_put.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"indices", Tensors(indices_data, indices_len)), (c"values", Tensor(values_)), (c"accumulate", Bool(accumulate_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_index_reduce(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, include_self_: c_int) {
    report(sys::atg_index_reduce(out__, self_, dim_, index_, source_, text(reduce_ptr, reduce_len).as_ptr(), include_self_ != 0))
}
#[inline]
pub unsafe fn atg_index_reduce_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, include_self_: c_int) {
    report(sys::atg_index_reduce_(out__, self_, dim_, index_, source_, text(reduce_ptr, reduce_len).as_ptr(), include_self_ != 0))
}
#[inline]
pub unsafe fn atg_index_reduce_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, source_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, include_self_: c_int) {
    report(sys::atg_index_reduce_out(out__, self_, dim_, index_, source_, text(reduce_ptr, reduce_len).as_ptr(), include_self_ != 0, out_))
}
#[inline]
pub unsafe fn atg_index_select(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor) {
    report(sys::atg_index_select(out__, self_, dim_, index_))
}
#[inline]
pub unsafe fn atg_index_select_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_sizes_data: *const i64, self_sizes_len: c_int, dim_: i64, index_: *mut C_tensor) {
    report(sys::atg_index_select_backward(out__, grad_, self_sizes_data, count(self_sizes_len), dim_, index_))
}
#[inline]
pub unsafe fn atg_index_select_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor) {
    report(sys::atg_index_select_out(out__, self_, dim_, index_, out_))
}
#[inline]
pub unsafe fn atg_index_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_data: *const *mut C_tensor, indices_len: c_int) {
    report(sys::atg_index_tensor_out(out__, self_, indices_data, count(indices_len), out_))
}
#[inline]
pub unsafe fn atg_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_indices(out__, self_))
}
#[inline]
pub unsafe fn atg_indices_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_indices_copy(out__, self_))
}
pub unsafe fn atg_indices_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::indices_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_infinitely_differentiable_gelu_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_infinitely_differentiable_gelu_backward(out__, grad_, self_))
}
#[inline]
pub unsafe fn atg_inner(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_inner(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_inner_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_inner_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_instance_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, use_input_stats_: c_int, momentum_: f64, eps_: f64, cudnn_enabled_: c_int) {
    report(sys::atg_instance_norm(out__, input_, weight_, bias_, running_mean_, running_var_, use_input_stats_ != 0, momentum_, eps_, cudnn_enabled_ != 0))
}
#[inline]
pub unsafe fn atg_int_repr(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_int_repr(out__, self_))
}
pub unsafe fn atg_int_repr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::int_repr.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_inverse(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_inverse(out__, self_))
}
#[inline]
pub unsafe fn atg_inverse_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_inverse_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_is_coalesced(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_coalesced(result, self_))
}
#[inline]
pub unsafe fn atg_is_complex(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_complex(result, self_))
}
#[inline]
pub unsafe fn atg_is_conj(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_conj(result, self_))
}
#[inline]
pub unsafe fn atg_is_distributed(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_distributed(result, self_))
}
#[inline]
pub unsafe fn atg_is_floating_point(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_floating_point(result, self_))
}
#[inline]
pub unsafe fn atg_is_inference(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_inference(result, self_))
}
#[inline]
pub unsafe fn atg_is_leaf(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_leaf(result, self_))
}
#[inline]
pub unsafe fn atg_is_neg(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_neg(result, self_))
}
#[inline]
pub unsafe fn atg_is_nonzero(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_nonzero(result, self_))
}
#[inline]
pub unsafe fn atg_is_pinned(self_: *mut C_tensor, device_: c_int) -> c_int {
    returned(|result| sys::atg_is_pinned(result, self_, device(device_)))
}
#[inline]
pub unsafe fn atg_is_same_size(self_: *mut C_tensor, other_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_same_size(result, self_, other_))
}
#[inline]
pub unsafe fn atg_is_set_to(self_: *mut C_tensor, tensor_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_set_to(result, self_, tensor_))
}
#[inline]
pub unsafe fn atg_is_signed(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_is_signed(result, self_))
}
#[inline]
pub unsafe fn atg_is_vulkan_available() -> c_int {
    returned(|result| sys::atg_is_vulkan_available(result))
}
#[inline]
pub unsafe fn atg_isclose(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, rtol_: f64, atol_: f64, equal_nan_: c_int) {
    report(sys::atg_isclose(out__, self_, other_, rtol_, atol_, equal_nan_ != 0))
}
#[inline]
pub unsafe fn atg_isfinite(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isfinite(out__, self_))
}
#[inline]
pub unsafe fn atg_isin(out__: *mut *mut C_tensor, elements_: *mut C_tensor, test_elements_: *mut C_tensor, assume_unique_: c_int, invert_: c_int) {
    report(sys::atg_isin(out__, elements_, test_elements_, assume_unique_ != 0, invert_ != 0))
}
#[inline]
pub unsafe fn atg_isin_scalar_tensor(out__: *mut *mut C_tensor, element_: *mut C_scalar, test_elements_: *mut C_tensor, assume_unique_: c_int, invert_: c_int) {
    report(sys::atg_isin_scalar_tensor(out__, element_, test_elements_, assume_unique_ != 0, invert_ != 0))
}
#[inline]
pub unsafe fn atg_isin_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, element_: *mut C_scalar, test_elements_: *mut C_tensor, assume_unique_: c_int, invert_: c_int) {
    report(sys::atg_isin_scalar_tensor_out(out__, element_, test_elements_, assume_unique_ != 0, invert_ != 0, out_))
}
#[inline]
pub unsafe fn atg_isin_tensor_scalar(out__: *mut *mut C_tensor, elements_: *mut C_tensor, test_element_: *mut C_scalar, assume_unique_: c_int, invert_: c_int) {
    report(sys::atg_isin_tensor_scalar(out__, elements_, test_element_, assume_unique_ != 0, invert_ != 0))
}
#[inline]
pub unsafe fn atg_isin_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, elements_: *mut C_tensor, test_element_: *mut C_scalar, assume_unique_: c_int, invert_: c_int) {
    report(sys::atg_isin_tensor_scalar_out(out__, elements_, test_element_, assume_unique_ != 0, invert_ != 0, out_))
}
#[inline]
pub unsafe fn atg_isin_tensor_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, elements_: *mut C_tensor, test_elements_: *mut C_tensor, assume_unique_: c_int, invert_: c_int) {
    report(sys::atg_isin_tensor_tensor_out(out__, elements_, test_elements_, assume_unique_ != 0, invert_ != 0, out_))
}
#[inline]
pub unsafe fn atg_isinf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isinf(out__, self_))
}
pub unsafe fn atg_isinf_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::isinf.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_isnan(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isnan(out__, self_))
}
pub unsafe fn atg_isnan_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::isnan.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_isneginf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isneginf(out__, self_))
}
#[inline]
pub unsafe fn atg_isneginf_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isneginf_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_isposinf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isposinf(out__, self_))
}
#[inline]
pub unsafe fn atg_isposinf_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isposinf_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_isreal(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_isreal(out__, self_))
}
#[inline]
pub unsafe fn atg_istft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_fft_: i64, hop_length_v: i64, hop_length_null: i8, win_length_v: i64, win_length_null: i8, window_: *mut C_tensor, center_: c_int, normalized_: c_int, onesided_: c_int, length_v: i64, length_null: i8, return_complex_: c_int) {
    report(sys::atg_istft(out__, self_, n_fft_, unless_null(&hop_length_v, hop_length_null), unless_null(&win_length_v, win_length_null), window_, center_ != 0, normalized_ != 0, &(onesided_ != 0), unless_null(&length_v, length_null), return_complex_ != 0))
}
#[inline]
pub unsafe fn atg_kaiser_window(out__: *mut *mut C_tensor, window_length_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_kaiser_window(out__, window_length_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_kaiser_window_beta(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, beta_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_kaiser_window_beta(out__, window_length_, periodic_ != 0, beta_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_kaiser_window_beta_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int, beta_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::kaiser_window.beta_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"beta", Real(beta_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_kaiser_window_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::kaiser_window.out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_kaiser_window_periodic(out__: *mut *mut C_tensor, window_length_: i64, periodic_: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_kaiser_window_periodic(out__, window_length_, periodic_ != 0, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_kaiser_window_periodic_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, window_length_: i64, periodic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::kaiser_window.periodic_out");
    OPERATOR.fill(out__, 1, &[(c"window_length", Int(window_length_, 0)), (c"periodic", Bool(periodic_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_kl_div(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, log_target_: c_int) {
    report(sys::atg_kl_div(out__, self_, target_, reduction_, log_target_ != 0))
}
#[inline]
pub unsafe fn atg_kron(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_kron(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_kron_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_kron_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_kthvalue(out__: *mut *mut C_tensor, self_: *mut C_tensor, k_: i64, dim_: i64, keepdim_: c_int) {
    report(sys::atg_kthvalue(out__, out__.add(1), self_, k_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_kthvalue_values(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, k_: i64, dim_: i64, keepdim_: c_int) {
    report(sys::atg_kthvalue_values(out__, out__.add(1), self_, k_, dim_, keepdim_ != 0, values_, indices_))
}
#[inline]
pub unsafe fn atg_l1_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_l1_loss(out__, self_, target_, reduction_))
}
#[inline]
pub unsafe fn atg_layer_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, normalized_shape_data: *const i64, normalized_shape_len: c_int, weight_: *mut C_tensor, bias_: *mut C_tensor, eps_: f64, cudnn_enable_: c_int) {
    report(sys::atg_layer_norm(out__, input_, normalized_shape_data, count(normalized_shape_len), weight_, bias_, eps_, cudnn_enable_ != 0))
}
#[inline]
pub unsafe fn atg_lcm(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_lcm(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_lcm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_lcm_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_lcm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_lcm_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_ldexp(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ldexp(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ldexp_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ldexp_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ldexp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ldexp_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_le(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_le_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_le_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_le_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_le_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_le_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_le_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_le(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_le_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_le_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_le_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_le_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_leaky_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_leaky_relu(out__, self_, null()))
}
#[inline]
pub unsafe fn atg_leaky_relu_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_leaky_relu_(out__, self_, null()))
}
#[inline]
pub unsafe fn atg_leaky_relu_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, negative_slope_: *mut C_scalar, self_is_result_: c_int) {
    report(sys::atg_leaky_relu_backward(out__, grad_output_, self_, negative_slope_, self_is_result_ != 0))
}
#[inline]
pub unsafe fn atg_leaky_relu_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, negative_slope_: *mut C_scalar, self_is_result_: c_int) {
    report(sys::atg_leaky_relu_backward_grad_input(out__, grad_output_, self_, negative_slope_, self_is_result_ != 0, grad_input_))
}
#[inline]
pub unsafe fn atg_leaky_relu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_leaky_relu_out(out__, self_, null(), out_))
}
#[inline]
pub unsafe fn atg_lerp(out__: *mut *mut C_tensor, self_: *mut C_tensor, end_: *mut C_tensor, weight_: *mut C_scalar) {
    report(sys::atg_lerp_scalar(out__, self_, end_, weight_))
}
#[inline]
pub unsafe fn atg_lerp_(out__: *mut *mut C_tensor, self_: *mut C_tensor, end_: *mut C_tensor, weight_: *mut C_scalar) {
    report(sys::atg_lerp_scalar_(out__, self_, end_, weight_))
}
#[inline]
pub unsafe fn atg_lerp_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, end_: *mut C_tensor, weight_: *mut C_scalar) {
    report(sys::atg_lerp_scalar_out(out__, self_, end_, weight_, out_))
}
#[inline]
pub unsafe fn atg_lerp_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, end_: *mut C_tensor, weight_: *mut C_tensor) {
    report(sys::atg_lerp(out__, self_, end_, weight_))
}
#[inline]
pub unsafe fn atg_lerp_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, end_: *mut C_tensor, weight_: *mut C_tensor) {
    report(sys::atg_lerp_(out__, self_, end_, weight_))
}
#[inline]
pub unsafe fn atg_lerp_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, end_: *mut C_tensor, weight_: *mut C_tensor) {
    report(sys::atg_lerp_tensor_out(out__, self_, end_, weight_, out_))
}
#[inline]
pub unsafe fn atg_less(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_less_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_less_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_equal(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_less_equal_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_equal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_less_equal_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_equal_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_less_equal_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_less_equal_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_less_equal(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_equal_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_less_equal_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_equal_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_less_equal_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_less_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_less_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_less_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_less(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_less_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_less_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_less_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_lgamma(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_lgamma(out__, self_))
}
#[inline]
pub unsafe fn atg_lgamma_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_lgamma_(out__, self_))
}
#[inline]
pub unsafe fn atg_lgamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_lgamma_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_lift(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_lift(out__, self_))
}
#[inline]
pub unsafe fn atg_lift_fresh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_lift_fresh(out__, self_))
}
#[inline]
pub unsafe fn atg_lift_fresh_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_lift_fresh_copy(out__, self_))
}
pub unsafe fn atg_lift_fresh_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::lift_fresh_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_lift_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::lift.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_linalg_cholesky(out__: *mut *mut C_tensor, self_: *mut C_tensor, upper_: c_int) {
    report(sys::atg_linalg_cholesky(out__, self_, upper_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_cholesky_ex(out__: *mut *mut C_tensor, self_: *mut C_tensor, upper_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_cholesky_ex(out__, out__.add(1), self_, upper_ != 0, check_errors_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_cholesky_ex_l(out__: *mut *mut C_tensor, L_: *mut C_tensor, info_: *mut C_tensor, self_: *mut C_tensor, upper_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_cholesky_ex_l(out__, out__.add(1), self_, upper_ != 0, check_errors_ != 0, L_, info_))
}
#[inline]
pub unsafe fn atg_linalg_cholesky_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, upper_: c_int) {
    report(sys::atg_linalg_cholesky_out(out__, self_, upper_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_cond(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar) {
    report(sys::atg_linalg_cond(out__, self_, p_))
}
#[inline]
pub unsafe fn atg_linalg_cond_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar) {
    report(sys::atg_linalg_cond_out(out__, self_, p_, out_))
}
#[inline]
pub unsafe fn atg_linalg_cond_p_str(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_ptr: *const u8, p_len: c_int) {
    report(sys::atg_linalg_cond_p_str(out__, self_, text(p_ptr, p_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_cond_p_str_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_ptr: *const u8, p_len: c_int) {
    report(sys::atg_linalg_cond_p_str_out(out__, self_, text(p_ptr, p_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_linalg_cross(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dim_: i64) {
    report(sys::atg_linalg_cross(out__, self_, other_, dim_))
}
#[inline]
pub unsafe fn atg_linalg_cross_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dim_: i64) {
    report(sys::atg_linalg_cross_out(out__, self_, other_, dim_, out_))
}
#[inline]
pub unsafe fn atg_linalg_det(out__: *mut *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_det(out__, A_))
}
#[inline]
pub unsafe fn atg_linalg_det_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_det_out(out__, A_, out_))
}
#[inline]
pub unsafe fn atg_linalg_diagonal(out__: *mut *mut C_tensor, A_: *mut C_tensor, offset_: i64, dim1_: i64, dim2_: i64) {
    report(sys::atg_linalg_diagonal(out__, A_, offset_, dim1_, dim2_))
}
#[inline]
pub unsafe fn atg_linalg_eig(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_linalg_eig(out__, out__.add(1), self_))
}
#[inline]
pub unsafe fn atg_linalg_eig_out(out__: *mut *mut C_tensor, eigenvalues_: *mut C_tensor, eigenvectors_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_linalg_eig_out(out__, out__.add(1), self_, eigenvalues_, eigenvectors_))
}
#[inline]
pub unsafe fn atg_linalg_eigh(out__: *mut *mut C_tensor, self_: *mut C_tensor, UPLO_ptr: *const u8, UPLO_len: c_int) {
    report(sys::atg_linalg_eigh(out__, out__.add(1), self_, text(UPLO_ptr, UPLO_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_eigh_eigvals(out__: *mut *mut C_tensor, eigvals_: *mut C_tensor, eigvecs_: *mut C_tensor, self_: *mut C_tensor, UPLO_ptr: *const u8, UPLO_len: c_int) {
    report(sys::atg_linalg_eigh_eigvals(out__, out__.add(1), self_, text(UPLO_ptr, UPLO_len).as_ptr(), eigvals_, eigvecs_))
}
#[inline]
pub unsafe fn atg_linalg_eigvals(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_linalg_eigvals(out__, self_))
}
#[inline]
pub unsafe fn atg_linalg_eigvals_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_linalg_eigvals_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_linalg_eigvalsh(out__: *mut *mut C_tensor, self_: *mut C_tensor, UPLO_ptr: *const u8, UPLO_len: c_int) {
    report(sys::atg_linalg_eigvalsh(out__, self_, text(UPLO_ptr, UPLO_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_eigvalsh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, UPLO_ptr: *const u8, UPLO_len: c_int) {
    report(sys::atg_linalg_eigvalsh_out(out__, self_, text(UPLO_ptr, UPLO_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_linalg_householder_product(out__: *mut *mut C_tensor, input_: *mut C_tensor, tau_: *mut C_tensor) {
    report(sys::atg_linalg_householder_product(out__, input_, tau_))
}
#[inline]
pub unsafe fn atg_linalg_householder_product_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, tau_: *mut C_tensor) {
    report(sys::atg_linalg_householder_product_out(out__, input_, tau_, out_))
}
#[inline]
pub unsafe fn atg_linalg_inv(out__: *mut *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_inv(out__, A_))
}
#[inline]
pub unsafe fn atg_linalg_inv_ex(out__: *mut *mut C_tensor, A_: *mut C_tensor, check_errors_: c_int) {
    report(sys::atg_linalg_inv_ex(out__, out__.add(1), A_, check_errors_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_inv_ex_inverse(out__: *mut *mut C_tensor, inverse_: *mut C_tensor, info_: *mut C_tensor, A_: *mut C_tensor, check_errors_: c_int) {
    report(sys::atg_linalg_inv_ex_inverse(out__, out__.add(1), A_, check_errors_ != 0, inverse_, info_))
}
#[inline]
pub unsafe fn atg_linalg_inv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_inv_out(out__, A_, out_))
}
#[inline]
pub unsafe fn atg_linalg_ldl_factor(out__: *mut *mut C_tensor, self_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_ldl_factor(out__, out__.add(1), self_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_ldl_factor_ex(out__: *mut *mut C_tensor, self_: *mut C_tensor, hermitian_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_ldl_factor_ex(out__, out__.add(1), out__.add(2), self_, hermitian_ != 0, check_errors_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_ldl_factor_ex_out(out__: *mut *mut C_tensor, LD_: *mut C_tensor, pivots_: *mut C_tensor, info_: *mut C_tensor, self_: *mut C_tensor, hermitian_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_ldl_factor_ex_out(out__, out__.add(1), out__.add(2), self_, hermitian_ != 0, check_errors_ != 0, LD_, pivots_, info_))
}
#[inline]
pub unsafe fn atg_linalg_ldl_factor_out(out__: *mut *mut C_tensor, LD_: *mut C_tensor, pivots_: *mut C_tensor, self_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_ldl_factor_out(out__, out__.add(1), self_, hermitian_ != 0, LD_, pivots_))
}
#[inline]
pub unsafe fn atg_linalg_ldl_solve(out__: *mut *mut C_tensor, LD_: *mut C_tensor, pivots_: *mut C_tensor, B_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_ldl_solve(out__, LD_, pivots_, B_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_ldl_solve_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, LD_: *mut C_tensor, pivots_: *mut C_tensor, B_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_ldl_solve_out(out__, LD_, pivots_, B_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_lstsq(out__: *mut *mut C_tensor, self_: *mut C_tensor, b_: *mut C_tensor, rcond_v: f64, rcond_null: i8, driver_ptr: *const u8, driver_len: c_int) {
    report(sys::atg_linalg_lstsq(out__, out__.add(1), out__.add(2), out__.add(3), self_, b_, unless_null(&rcond_v, rcond_null), text(driver_ptr, driver_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_lstsq_out(out__: *mut *mut C_tensor, solution_: *mut C_tensor, residuals_: *mut C_tensor, rank_: *mut C_tensor, singular_values_: *mut C_tensor, self_: *mut C_tensor, b_: *mut C_tensor, rcond_v: f64, rcond_null: i8, driver_ptr: *const u8, driver_len: c_int) {
    report(sys::atg_linalg_lstsq_out(out__, out__.add(1), out__.add(2), out__.add(3), self_, b_, unless_null(&rcond_v, rcond_null), text(driver_ptr, driver_len).as_ptr(), solution_, residuals_, rank_, singular_values_))
}
#[inline]
pub unsafe fn atg_linalg_lu(out__: *mut *mut C_tensor, A_: *mut C_tensor, pivot_: c_int) {
    report(sys::atg_linalg_lu(out__, out__.add(1), out__.add(2), A_, pivot_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_lu_factor(out__: *mut *mut C_tensor, A_: *mut C_tensor, pivot_: c_int) {
    report(sys::atg_linalg_lu_factor(out__, out__.add(1), A_, pivot_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_lu_factor_ex(out__: *mut *mut C_tensor, A_: *mut C_tensor, pivot_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_lu_factor_ex(out__, out__.add(1), out__.add(2), A_, pivot_ != 0, check_errors_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_lu_factor_ex_out(out__: *mut *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, info_: *mut C_tensor, A_: *mut C_tensor, pivot_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_lu_factor_ex_out(out__, out__.add(1), out__.add(2), A_, pivot_ != 0, check_errors_ != 0, LU_, pivots_, info_))
}
#[inline]
pub unsafe fn atg_linalg_lu_factor_out(out__: *mut *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, A_: *mut C_tensor, pivot_: c_int) {
    report(sys::atg_linalg_lu_factor_out(out__, out__.add(1), A_, pivot_ != 0, LU_, pivots_))
}
#[inline]
pub unsafe fn atg_linalg_lu_out(out__: *mut *mut C_tensor, P_: *mut C_tensor, L_: *mut C_tensor, U_: *mut C_tensor, A_: *mut C_tensor, pivot_: c_int) {
    report(sys::atg_linalg_lu_out(out__, out__.add(1), out__.add(2), A_, pivot_ != 0, P_, L_, U_))
}
#[inline]
pub unsafe fn atg_linalg_lu_solve(out__: *mut *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, B_: *mut C_tensor, left_: c_int, adjoint_: c_int) {
    report(sys::atg_linalg_lu_solve(out__, LU_, pivots_, B_, left_ != 0, adjoint_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_lu_solve_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, LU_: *mut C_tensor, pivots_: *mut C_tensor, B_: *mut C_tensor, left_: c_int, adjoint_: c_int) {
    report(sys::atg_linalg_lu_solve_out(out__, LU_, pivots_, B_, left_ != 0, adjoint_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_matmul(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_linalg_matmul(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_linalg_matmul_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_linalg_matmul_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_exp(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_linalg_matrix_exp(out__, self_))
}
pub unsafe fn atg_linalg_matrix_exp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::linalg_matrix_exp.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_linalg_matrix_power(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_: i64) {
    report(sys::atg_linalg_matrix_power(out__, self_, n_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_power_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_: i64) {
    report(sys::atg_linalg_matrix_power_out(out__, self_, n_, out_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank(out__: *mut *mut C_tensor, self_: *mut C_tensor, tol_: f64, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank(out__, self_, tol_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_atol_rtol_float(out__: *mut *mut C_tensor, self_: *mut C_tensor, atol_v: f64, atol_null: i8, rtol_v: f64, rtol_null: i8, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_atol_rtol_float(out__, self_, unless_null(&atol_v, atol_null), unless_null(&rtol_v, rtol_null), hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_atol_rtol_float_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, atol_v: f64, atol_null: i8, rtol_v: f64, rtol_null: i8, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_atol_rtol_float_out(out__, self_, unless_null(&atol_v, atol_null), unless_null(&rtol_v, rtol_null), hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_atol_rtol_tensor(out__: *mut *mut C_tensor, input_: *mut C_tensor, atol_: *mut C_tensor, rtol_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_atol_rtol_tensor(out__, input_, atol_, rtol_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_atol_rtol_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, atol_: *mut C_tensor, rtol_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_atol_rtol_tensor_out(out__, input_, atol_, rtol_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, tol_: f64, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_out(out__, self_, tol_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_out_tol_tensor(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, tol_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_out_tol_tensor(out__, input_, tol_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_matrix_rank_tol_tensor(out__: *mut *mut C_tensor, input_: *mut C_tensor, tol_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_matrix_rank_tol_tensor(out__, input_, tol_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_matrix_sqrth(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_linalg_matrix_sqrth(out__, self_))
}
pub unsafe fn atg_linalg_matrix_sqrth_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::linalg_matrix_sqrth.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_linalg_multi_dot(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_linalg_multi_dot(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_linalg_multi_dot_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_linalg_multi_dot_out(out__, tensors_data, count(tensors_len), out_))
}
#[inline]
pub unsafe fn atg_linalg_norm(out__: *mut *mut C_tensor, self_: *mut C_tensor, ord_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_linalg_norm(out__, self_, ord_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_linalg_norm_ord_str(out__: *mut *mut C_tensor, self_: *mut C_tensor, ord_ptr: *const u8, ord_len: c_int, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_linalg_norm_ord_str(out__, self_, text(ord_ptr, ord_len).as_ptr(), dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_linalg_norm_ord_str_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, ord_ptr: *const u8, ord_len: c_int, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_linalg_norm_ord_str_out(out__, self_, text(ord_ptr, ord_len).as_ptr(), dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_linalg_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, ord_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_linalg_norm_out(out__, self_, ord_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_linalg_pinv(out__: *mut *mut C_tensor, self_: *mut C_tensor, rcond_: f64, hermitian_: c_int) {
    report(sys::atg_linalg_pinv(out__, self_, rcond_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_pinv_atol_rtol_float(out__: *mut *mut C_tensor, self_: *mut C_tensor, atol_v: f64, atol_null: i8, rtol_v: f64, rtol_null: i8, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_atol_rtol_float(out__, self_, unless_null(&atol_v, atol_null), unless_null(&rtol_v, rtol_null), hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_pinv_atol_rtol_float_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, atol_v: f64, atol_null: i8, rtol_v: f64, rtol_null: i8, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_atol_rtol_float_out(out__, self_, unless_null(&atol_v, atol_null), unless_null(&rtol_v, rtol_null), hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_pinv_atol_rtol_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, atol_: *mut C_tensor, rtol_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_atol_rtol_tensor(out__, self_, atol_, rtol_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_pinv_atol_rtol_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, atol_: *mut C_tensor, rtol_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_atol_rtol_tensor_out(out__, self_, atol_, rtol_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_pinv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, rcond_: f64, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_out(out__, self_, rcond_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_pinv_out_rcond_tensor(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, rcond_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_out_rcond_tensor(out__, self_, rcond_, hermitian_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_pinv_rcond_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, rcond_: *mut C_tensor, hermitian_: c_int) {
    report(sys::atg_linalg_pinv_rcond_tensor(out__, self_, rcond_, hermitian_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_polar(out__: *mut *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_polar(out__, out__.add(1), A_))
}
#[inline]
pub unsafe fn atg_linalg_polar_out(out__: *mut *mut C_tensor, U_: *mut C_tensor, H_: *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_polar_out(out__, out__.add(1), A_, U_, H_))
}
#[inline]
pub unsafe fn atg_linalg_qr(out__: *mut *mut C_tensor, A_: *mut C_tensor, mode_ptr: *const u8, mode_len: c_int) {
    report(sys::atg_linalg_qr(out__, out__.add(1), A_, text(mode_ptr, mode_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_qr_out(out__: *mut *mut C_tensor, Q_: *mut C_tensor, R_: *mut C_tensor, A_: *mut C_tensor, mode_ptr: *const u8, mode_len: c_int) {
    report(sys::atg_linalg_qr_out(out__, out__.add(1), A_, text(mode_ptr, mode_len).as_ptr(), Q_, R_))
}
#[inline]
pub unsafe fn atg_linalg_slogdet(out__: *mut *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_slogdet(out__, out__.add(1), A_))
}
#[inline]
pub unsafe fn atg_linalg_slogdet_out(out__: *mut *mut C_tensor, sign_: *mut C_tensor, logabsdet_: *mut C_tensor, A_: *mut C_tensor) {
    report(sys::atg_linalg_slogdet_out(out__, out__.add(1), A_, sign_, logabsdet_))
}
#[inline]
pub unsafe fn atg_linalg_solve(out__: *mut *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int) {
    report(sys::atg_linalg_solve(out__, A_, B_, left_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_solve_ex(out__: *mut *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_solve_ex(out__, out__.add(1), A_, B_, left_ != 0, check_errors_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_solve_ex_out(out__: *mut *mut C_tensor, result_: *mut C_tensor, info_: *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int, check_errors_: c_int) {
    report(sys::atg_linalg_solve_ex_out(out__, out__.add(1), A_, B_, left_ != 0, check_errors_ != 0, result_, info_))
}
#[inline]
pub unsafe fn atg_linalg_solve_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, A_: *mut C_tensor, B_: *mut C_tensor, left_: c_int) {
    report(sys::atg_linalg_solve_out(out__, A_, B_, left_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_solve_triangular(out__: *mut *mut C_tensor, self_: *mut C_tensor, B_: *mut C_tensor, upper_: c_int, left_: c_int, unitriangular_: c_int) {
    report(sys::atg_linalg_solve_triangular(out__, self_, B_, upper_ != 0, left_ != 0, unitriangular_ != 0))
}
#[inline]
pub unsafe fn atg_linalg_solve_triangular_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, B_: *mut C_tensor, upper_: c_int, left_: c_int, unitriangular_: c_int) {
    report(sys::atg_linalg_solve_triangular_out(out__, self_, B_, upper_ != 0, left_ != 0, unitriangular_ != 0, out_))
}
#[inline]
pub unsafe fn atg_linalg_svd(out__: *mut *mut C_tensor, A_: *mut C_tensor, full_matrices_: c_int, driver_ptr: *const u8, driver_len: c_int) {
    report(sys::atg_linalg_svd(out__, out__.add(1), out__.add(2), A_, full_matrices_ != 0, text(driver_ptr, driver_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_svd_u(out__: *mut *mut C_tensor, U_: *mut C_tensor, S_: *mut C_tensor, Vh_: *mut C_tensor, A_: *mut C_tensor, full_matrices_: c_int, driver_ptr: *const u8, driver_len: c_int) {
    report(sys::atg_linalg_svd_u(out__, out__.add(1), out__.add(2), A_, full_matrices_ != 0, text(driver_ptr, driver_len).as_ptr(), U_, S_, Vh_))
}
#[inline]
pub unsafe fn atg_linalg_svdvals(out__: *mut *mut C_tensor, A_: *mut C_tensor, driver_ptr: *const u8, driver_len: c_int) {
    report(sys::atg_linalg_svdvals(out__, A_, text(driver_ptr, driver_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_linalg_svdvals_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, A_: *mut C_tensor, driver_ptr: *const u8, driver_len: c_int) {
    report(sys::atg_linalg_svdvals_out(out__, A_, text(driver_ptr, driver_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_linalg_tensorinv(out__: *mut *mut C_tensor, self_: *mut C_tensor, ind_: i64) {
    report(sys::atg_linalg_tensorinv(out__, self_, ind_))
}
#[inline]
pub unsafe fn atg_linalg_tensorinv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, ind_: i64) {
    report(sys::atg_linalg_tensorinv_out(out__, self_, ind_, out_))
}
#[inline]
pub unsafe fn atg_linalg_tensorsolve(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_linalg_tensorsolve(out__, self_, other_, dims_data, count(dims_len)))
}
#[inline]
pub unsafe fn atg_linalg_tensorsolve_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_linalg_tensorsolve_out(out__, self_, other_, dims_data, count(dims_len), out_))
}
#[inline]
pub unsafe fn atg_linalg_vander(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_v: i64, n_null: i8) {
    report(sys::atg_linalg_vander(out__, x_, unless_null(&n_v, n_null)))
}
#[inline]
pub unsafe fn atg_linalg_vecdot(out__: *mut *mut C_tensor, x_: *mut C_tensor, y_: *mut C_tensor, dim_: i64) {
    report(sys::atg_linalg_vecdot(out__, x_, y_, dim_))
}
#[inline]
pub unsafe fn atg_linalg_vecdot_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, y_: *mut C_tensor, dim_: i64) {
    report(sys::atg_linalg_vecdot_out(out__, x_, y_, dim_, out_))
}
#[inline]
pub unsafe fn atg_linear(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor) {
    report(sys::atg_linear(out__, input_, weight_, bias_))
}
#[inline]
pub unsafe fn atg_linear_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor) {
    report(sys::atg_linear_out(out__, input_, weight_, bias_, out_))
}
#[inline]
pub unsafe fn atg_linspace(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, steps_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_linspace(out__, start_, end_, steps_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_linspace_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, steps_: i64) {
    report(sys::atg_linspace_out(out__, start_, end_, steps_, out_))
}
#[inline]
pub unsafe fn atg_linspace_scalar_tensor(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_tensor, steps_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_linspace_scalar_tensor(out__, start_, end_, steps_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_linspace_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_scalar, end_: *mut C_tensor, steps_: i64) {
    report(sys::atg_linspace_scalar_tensor_out(out__, start_, end_, steps_, out_))
}
#[inline]
pub unsafe fn atg_linspace_tensor_scalar(out__: *mut *mut C_tensor, start_: *mut C_tensor, end_: *mut C_scalar, steps_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_linspace_tensor_scalar(out__, start_, end_, steps_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_linspace_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_tensor, end_: *mut C_scalar, steps_: i64) {
    report(sys::atg_linspace_tensor_scalar_out(out__, start_, end_, steps_, out_))
}
#[inline]
pub unsafe fn atg_linspace_tensor_tensor(out__: *mut *mut C_tensor, start_: *mut C_tensor, end_: *mut C_tensor, steps_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_linspace_tensor_tensor(out__, start_, end_, steps_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_linspace_tensor_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_tensor, end_: *mut C_tensor, steps_: i64) {
    report(sys::atg_linspace_tensor_tensor_out(out__, start_, end_, steps_, out_))
}
#[inline]
pub unsafe fn atg_log(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log(out__, self_))
}
#[inline]
pub unsafe fn atg_log10(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log10(out__, self_))
}
#[inline]
pub unsafe fn atg_log10_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log10_(out__, self_))
}
#[inline]
pub unsafe fn atg_log10_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log10_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_log1p(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log1p(out__, self_))
}
#[inline]
pub unsafe fn atg_log1p_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log1p_(out__, self_))
}
#[inline]
pub unsafe fn atg_log1p_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log1p_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_log2(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log2(out__, self_))
}
#[inline]
pub unsafe fn atg_log2_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log2_(out__, self_))
}
#[inline]
pub unsafe fn atg_log2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log2_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_log_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log_(out__, self_))
}
pub unsafe fn atg_log_normal(out__: *mut *mut C_tensor, self_: *mut C_tensor, mean_: f64, std_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::log_normal");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mean", Real(mean_, 0)), (c"std", Real(std_, 0))])
}
#[inline]
pub unsafe fn atg_log_normal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mean_: f64, std_: f64) {
    report(sys::atg_log_normal_(out__, self_, mean_, std_, null_mut()))
}
pub unsafe fn atg_log_normal_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mean_: f64, std_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::log_normal.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mean", Real(mean_, 0)), (c"std", Real(std_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_log_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_log_sigmoid(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log_sigmoid(out__, self_))
}
#[inline]
pub unsafe fn atg_log_sigmoid_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, buffer_: *mut C_tensor) {
    report(sys::atg_log_sigmoid_backward(out__, grad_output_, self_, buffer_))
}
#[inline]
pub unsafe fn atg_log_sigmoid_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, buffer_: *mut C_tensor) {
    report(sys::atg_log_sigmoid_backward_grad_input(out__, grad_output_, self_, buffer_, grad_input_))
}
#[inline]
pub unsafe fn atg_log_sigmoid_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_log_sigmoid_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_log_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_log_softmax(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_log_softmax_int_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_log_softmax_int_out(out__, self_, dim_, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_logaddexp(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logaddexp(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logaddexp2(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logaddexp2(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logaddexp2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logaddexp2_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_logaddexp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logaddexp_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_logcumsumexp(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_logcumsumexp(out__, self_, dim_))
}
#[inline]
pub unsafe fn atg_logcumsumexp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_logcumsumexp_out(out__, self_, dim_, out_))
}
#[inline]
pub unsafe fn atg_logdet(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_logdet(out__, self_))
}
#[inline]
pub unsafe fn atg_logical_and(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_and(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logical_and_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_and_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logical_and_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_and_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_logical_not(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_logical_not(out__, self_))
}
#[inline]
pub unsafe fn atg_logical_not_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_logical_not_(out__, self_))
}
#[inline]
pub unsafe fn atg_logical_not_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_logical_not_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_logical_or(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_or(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logical_or_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_or_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logical_or_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_or_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_logical_xor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_xor(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logical_xor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_xor_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_logical_xor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_logical_xor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_logit(out__: *mut *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_logit(out__, self_, unless_null(&eps_v, eps_null)))
}
#[inline]
pub unsafe fn atg_logit_(out__: *mut *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_logit_(out__, self_, unless_null(&eps_v, eps_null)))
}
#[inline]
pub unsafe fn atg_logit_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_logit_backward(out__, grad_output_, self_, unless_null(&eps_v, eps_null)))
}
#[inline]
pub unsafe fn atg_logit_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_logit_backward_grad_input(out__, grad_output_, self_, unless_null(&eps_v, eps_null), grad_input_))
}
#[inline]
pub unsafe fn atg_logit_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_logit_out(out__, self_, unless_null(&eps_v, eps_null), out_))
}
#[inline]
pub unsafe fn atg_logspace(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, steps_: i64, base_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_logspace(out__, start_, end_, steps_, base_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_logspace_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, steps_: i64, base_: f64) {
    report(sys::atg_logspace_out(out__, start_, end_, steps_, base_, out_))
}
#[inline]
pub unsafe fn atg_logspace_scalar_tensor(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_tensor, steps_: i64, base_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_logspace_scalar_tensor(out__, start_, end_, steps_, base_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_logspace_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_scalar, end_: *mut C_tensor, steps_: i64, base_: f64) {
    report(sys::atg_logspace_scalar_tensor_out(out__, start_, end_, steps_, base_, out_))
}
#[inline]
pub unsafe fn atg_logspace_tensor_scalar(out__: *mut *mut C_tensor, start_: *mut C_tensor, end_: *mut C_scalar, steps_: i64, base_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_logspace_tensor_scalar(out__, start_, end_, steps_, base_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_logspace_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_tensor, end_: *mut C_scalar, steps_: i64, base_: f64) {
    report(sys::atg_logspace_tensor_scalar_out(out__, start_, end_, steps_, base_, out_))
}
#[inline]
pub unsafe fn atg_logspace_tensor_tensor(out__: *mut *mut C_tensor, start_: *mut C_tensor, end_: *mut C_tensor, steps_: i64, base_: f64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_logspace_tensor_tensor(out__, start_, end_, steps_, base_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_logspace_tensor_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_tensor, end_: *mut C_tensor, steps_: i64, base_: f64) {
    report(sys::atg_logspace_tensor_tensor_out(out__, start_, end_, steps_, base_, out_))
}
#[inline]
pub unsafe fn atg_logsumexp(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_logsumexp(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_logsumexp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_logsumexp_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_lstm(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    report(sys::atg_lstm(out__, out__.add(1), out__.add(2), input_, hx_data, count(hx_len), params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0, batch_first_ != 0))
}
#[inline]
pub unsafe fn atg_lstm_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor) {
    report(sys::atg_lstm_cell(out__, out__.add(1), input_, hx_data, count(hx_len), w_ih_, w_hh_, b_ih_, b_hh_))
}
#[inline]
pub unsafe fn atg_lstm_data(out__: *mut *mut C_tensor, data_: *mut C_tensor, batch_sizes_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int) {
    report(sys::atg_lstm_data(out__, out__.add(1), out__.add(2), data_, batch_sizes_, hx_data, count(hx_len), params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0))
}
pub unsafe fn atg_lstm_mps_backward(out0_: *mut C_tensor, out1_data: *const *mut C_tensor, out1_len: c_int, out2_data: *const *mut C_tensor, out2_len: c_int, grad_y_: *mut C_tensor, grad_hy_: *mut C_tensor, grad_cy_: *mut C_tensor, z_state_: *mut C_tensor, cell_state_fwd_: *mut C_tensor, input_: *mut C_tensor, layersOutputs_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::lstm_mps_backward.out");
    OPERATOR.fill(null_mut(), 0, &[(c"grad_y", Tensor(grad_y_)), (c"grad_hy", Tensor(grad_hy_)), (c"grad_cy", Tensor(grad_cy_)), (c"z_state", Tensor(z_state_)), (c"cell_state_fwd", Tensor(cell_state_fwd_)), (c"input", Tensor(input_)), (c"layersOutputs", Tensor(layersOutputs_)), (c"hx", Tensors(hx_data, hx_len)), (c"params", Tensors(params_data, params_len)), (c"has_biases", Bool(has_biases_)), (c"num_layers", Int(num_layers_, 0)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_first", Bool(batch_first_)), (c"out0", Tensor(out0_)), (c"out1", Tensors(out1_data, out1_len)), (c"out2", Tensors(out2_data, out2_len))])
}
#[inline]
pub unsafe fn atg_lt(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_lt_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_lt_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_lt_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_lt_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_lt_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_lt_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_lt(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_lt_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_lt_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_lt_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_lt_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_lu_solve(out__: *mut *mut C_tensor, self_: *mut C_tensor, LU_data_: *mut C_tensor, LU_pivots_: *mut C_tensor) {
    report(sys::atg_lu_solve(out__, self_, LU_data_, LU_pivots_))
}
#[inline]
pub unsafe fn atg_lu_solve_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, LU_data_: *mut C_tensor, LU_pivots_: *mut C_tensor) {
    report(sys::atg_lu_solve_out(out__, self_, LU_data_, LU_pivots_, out_))
}
#[inline]
pub unsafe fn atg_lu_unpack(out__: *mut *mut C_tensor, LU_data_: *mut C_tensor, LU_pivots_: *mut C_tensor, unpack_data_: c_int, unpack_pivots_: c_int) {
    report(sys::atg_lu_unpack(out__, out__.add(1), out__.add(2), LU_data_, LU_pivots_, unpack_data_ != 0, unpack_pivots_ != 0))
}
#[inline]
pub unsafe fn atg_lu_unpack_out(out__: *mut *mut C_tensor, P_: *mut C_tensor, L_: *mut C_tensor, U_: *mut C_tensor, LU_data_: *mut C_tensor, LU_pivots_: *mut C_tensor, unpack_data_: c_int, unpack_pivots_: c_int) {
    report(sys::atg_lu_unpack_out(out__, out__.add(1), out__.add(2), LU_data_, LU_pivots_, unpack_data_ != 0, unpack_pivots_ != 0, P_, L_, U_))
}
#[inline]
pub unsafe fn atg_margin_ranking_loss(out__: *mut *mut C_tensor, input1_: *mut C_tensor, input2_: *mut C_tensor, target_: *mut C_tensor, margin_: f64, reduction_: i64) {
    report(sys::atg_margin_ranking_loss(out__, input1_, input2_, target_, margin_, reduction_))
}
#[inline]
pub unsafe fn atg_masked_fill(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_masked_fill_scalar(out__, self_, mask_, value_))
}
#[inline]
pub unsafe fn atg_masked_fill_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_masked_fill_scalar_(out__, self_, mask_, value_))
}
pub unsafe fn atg_masked_fill_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, value_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::masked_fill.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"value", Number(value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_masked_fill_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, value_: *mut C_tensor) {
    report(sys::atg_masked_fill(out__, self_, mask_, value_))
}
#[inline]
pub unsafe fn atg_masked_fill_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, value_: *mut C_tensor) {
    report(sys::atg_masked_fill_(out__, self_, mask_, value_))
}
pub unsafe fn atg_masked_fill_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, value_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::masked_fill.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"value", Tensor(value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_masked_scatter(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_masked_scatter(out__, self_, mask_, source_))
}
#[inline]
pub unsafe fn atg_masked_scatter_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_masked_scatter_(out__, self_, mask_, source_))
}
#[inline]
pub unsafe fn atg_masked_scatter_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, mask_: *mut C_tensor, sizes_data: *const i64, sizes_len: c_int) {
    report(sys::atg_masked_scatter_backward(out__, grad_output_, mask_, sizes_data, count(sizes_len)))
}
pub unsafe fn atg_masked_scatter_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor, source_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::masked_scatter.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"source", Tensor(source_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_masked_select(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor) {
    report(sys::atg_masked_select(out__, self_, mask_))
}
#[inline]
pub unsafe fn atg_masked_select_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, input_: *mut C_tensor, mask_: *mut C_tensor) {
    report(sys::atg_masked_select_backward(out__, grad_, input_, mask_))
}
#[inline]
pub unsafe fn atg_masked_select_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor) {
    report(sys::atg_masked_select_out(out__, self_, mask_, out_))
}
#[inline]
pub unsafe fn atg_matmul(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_matmul(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_matmul_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_matmul_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_matrix_exp(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_matrix_exp(out__, self_))
}
#[inline]
pub unsafe fn atg_matrix_exp_backward(out__: *mut *mut C_tensor, self_: *mut C_tensor, grad_: *mut C_tensor) {
    report(sys::atg_matrix_exp_backward(out__, self_, grad_))
}
#[inline]
pub unsafe fn atg_matrix_h(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_matrix_H(out__, self_))
}
#[inline]
pub unsafe fn atg_matrix_power(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_: i64) {
    report(sys::atg_matrix_power(out__, self_, n_))
}
#[inline]
pub unsafe fn atg_matrix_power_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, n_: i64) {
    report(sys::atg_matrix_power_out(out__, self_, n_, out_))
}
#[inline]
pub unsafe fn atg_max(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_max(out__, self_))
}
#[inline]
pub unsafe fn atg_max_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_max_dim(out__, out__.add(1), self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_max_dim_max(out__: *mut *mut C_tensor, max_: *mut C_tensor, max_values_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_max_dim_max(out__, out__.add(1), self_, dim_, keepdim_ != 0, max_, max_values_))
}
#[inline]
pub unsafe fn atg_max_other(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_max_other(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_max_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_max_other_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_max_pool1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool1d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
#[inline]
pub unsafe fn atg_max_pool1d_with_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool1d_with_indices(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
#[inline]
pub unsafe fn atg_max_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool2d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
#[inline]
pub unsafe fn atg_max_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool2d_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
pub unsafe fn atg_max_pool2d_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::max_pool2d_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_max_pool2d_with_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool2d_with_indices(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
#[inline]
pub unsafe fn atg_max_pool2d_with_indices_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int, indices_: *mut C_tensor) {
    report(sys::atg_max_pool2d_with_indices_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0, indices_))
}
#[inline]
pub unsafe fn atg_max_pool2d_with_indices_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int, indices_: *mut C_tensor) {
    report(sys::atg_max_pool2d_with_indices_backward_grad_input(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0, indices_, grad_input_))
}
#[inline]
pub unsafe fn atg_max_pool2d_with_indices_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool2d_with_indices_out(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0, out_, indices_))
}
#[inline]
pub unsafe fn atg_max_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool3d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
#[inline]
pub unsafe fn atg_max_pool3d_with_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool3d_with_indices(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
#[inline]
pub unsafe fn atg_max_pool3d_with_indices_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int, indices_: *mut C_tensor) {
    report(sys::atg_max_pool3d_with_indices_backward(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0, indices_))
}
#[inline]
pub unsafe fn atg_max_pool3d_with_indices_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int, indices_: *mut C_tensor) {
    report(sys::atg_max_pool3d_with_indices_backward_grad_input(out__, grad_output_, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0, indices_, grad_input_))
}
#[inline]
pub unsafe fn atg_max_pool3d_with_indices_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_max_pool3d_with_indices_out(out__, out__.add(1), self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0, out_, indices_))
}
#[inline]
pub unsafe fn atg_max_unary_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_max_unary_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_max_unpool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_max_unpool2d(out__, self_, indices_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_max_unpool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_max_unpool2d_out(out__, self_, indices_, output_size_data, count(output_size_len), out_))
}
#[inline]
pub unsafe fn atg_max_unpool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_max_unpool3d(out__, self_, indices_, output_size_data, count(output_size_len), stride_data, count(stride_len), padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_max_unpool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_max_unpool3d_out(out__, self_, indices_, output_size_data, count(output_size_len), stride_data, count(stride_len), padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_maximum(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_maximum(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_maximum_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_maximum_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_mean(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_mean(out__, self_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_mean_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_mean_dim(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_mean_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_mean_dtype_out(out__, self_, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_mean_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_mean_dim_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_median(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_median(out__, self_))
}
#[inline]
pub unsafe fn atg_median_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_median_dim(out__, out__.add(1), self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_median_dim_values(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_median_dim_values(out__, out__.add(1), self_, dim_, keepdim_ != 0, values_, indices_))
}
pub unsafe fn atg_median_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::median.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_meshgrid(tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_meshgrid(result, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_meshgrid_indexing(tensors_data: *const *mut C_tensor, tensors_len: c_int, indexing_ptr: *const u8, indexing_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_meshgrid_indexing(result, tensors_data, count(tensors_len), text(indexing_ptr, indexing_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_mh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_mH(out__, self_))
}
#[inline]
pub unsafe fn atg_min(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_min(out__, self_))
}
#[inline]
pub unsafe fn atg_min_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_min_dim(out__, out__.add(1), self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_min_dim_min(out__: *mut *mut C_tensor, min_: *mut C_tensor, min_indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_min_dim_min(out__, out__.add(1), self_, dim_, keepdim_ != 0, min_, min_indices_))
}
#[inline]
pub unsafe fn atg_min_other(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_min_other(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_min_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_min_other_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_min_unary_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_min_unary_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_minimum(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_minimum(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_minimum_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_minimum_out(out__, self_, other_, out_))
}
pub unsafe fn atg_miopen_batch_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, exponential_average_factor_: f64, epsilon_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_batch_norm");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"exponential_average_factor", Real(exponential_average_factor_, 0)), (c"epsilon", Real(epsilon_, 0))])
}
pub unsafe fn atg_miopen_batch_norm_backward(out__: *mut *mut C_tensor, input_: *mut C_tensor, grad_output_: *mut C_tensor, weight_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, save_mean_: *mut C_tensor, save_var_: *mut C_tensor, epsilon_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_batch_norm_backward");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"grad_output", Tensor(grad_output_)), (c"weight", Tensor(weight_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"save_mean", Tensor(save_mean_)), (c"save_var", Tensor(save_var_)), (c"epsilon", Real(epsilon_, 0))])
}
pub unsafe fn atg_miopen_batch_norm_backward_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, input_: *mut C_tensor, grad_output_: *mut C_tensor, weight_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, save_mean_: *mut C_tensor, save_var_: *mut C_tensor, epsilon_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_batch_norm_backward.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"grad_output", Tensor(grad_output_)), (c"weight", Tensor(weight_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"save_mean", Tensor(save_mean_)), (c"save_var", Tensor(save_var_)), (c"epsilon", Real(epsilon_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg_miopen_batch_norm_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, exponential_average_factor_: f64, epsilon_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_batch_norm.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"running_mean", Tensor(running_mean_)), (c"running_var", Tensor(running_var_)), (c"training", Bool(training_)), (c"exponential_average_factor", Real(exponential_average_factor_, 0)), (c"epsilon", Real(epsilon_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg_miopen_convolution(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_convolution");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_))])
}
pub unsafe fn atg_miopen_convolution_add_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, z_: *mut C_tensor, alpha_: *mut C_scalar, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_convolution_add_relu");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"z", Tensor(z_)), (c"alpha", Number(alpha_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg_miopen_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_miopen_convolution_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_convolution_relu");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg_miopen_convolution_transpose(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_convolution_transpose");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_))])
}
pub unsafe fn atg_miopen_convolution_transpose_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_convolution_transpose.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"output_padding", Ints(output_padding_data, output_padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_miopen_ctc_loss(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, deterministic_: c_int, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_ctc_loss");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0)), (c"deterministic", Bool(deterministic_)), (c"zero_infinity", Bool(zero_infinity_))])
}
pub unsafe fn atg_miopen_ctc_loss_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_data: *const i64, input_lengths_len: c_int, target_lengths_data: *const i64, target_lengths_len: c_int, blank_: i64, deterministic_: c_int, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_ctc_loss.out");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Ints(input_lengths_data, input_lengths_len)), (c"target_lengths", Ints(target_lengths_data, target_lengths_len)), (c"blank", Int(blank_, 0)), (c"deterministic", Bool(deterministic_)), (c"zero_infinity", Bool(zero_infinity_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg_miopen_ctc_loss_tensor(out__: *mut *mut C_tensor, log_probs_: *mut C_tensor, targets_: *mut C_tensor, input_lengths_: *mut C_tensor, target_lengths_: *mut C_tensor, blank_: i64, deterministic_: c_int, zero_infinity_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_ctc_loss.Tensor");
    OPERATOR.fill(out__, 2, &[(c"log_probs", Tensor(log_probs_)), (c"targets", Tensor(targets_)), (c"input_lengths", Tensor(input_lengths_)), (c"target_lengths", Tensor(target_lengths_)), (c"blank", Int(blank_, 0)), (c"deterministic", Bool(deterministic_)), (c"zero_infinity", Bool(zero_infinity_))])
}
pub unsafe fn atg_miopen_depthwise_convolution(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_depthwise_convolution");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_))])
}
pub unsafe fn atg_miopen_depthwise_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, benchmark_: c_int, deterministic_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_depthwise_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"benchmark", Bool(benchmark_)), (c"deterministic", Bool(deterministic_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_miopen_rnn(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_data: *const *mut C_tensor, weight_len: c_int, weight_stride0_: i64, hx_: *mut C_tensor, cx_: *mut C_tensor, mode_: i64, hidden_size_: i64, num_layers_: i64, batch_first_: c_int, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, dropout_state_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_rnn");
    OPERATOR.fill(out__, 5, &[(c"input", Tensor(input_)), (c"weight", Tensors(weight_data, weight_len)), (c"weight_stride0", Int(weight_stride0_, 0)), (c"hx", Tensor(hx_)), (c"cx", Tensor(cx_)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"batch_first", Bool(batch_first_)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"dropout_state", Tensor(dropout_state_))])
}
pub unsafe fn atg_miopen_rnn_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, out4_: *mut C_tensor, input_: *mut C_tensor, weight_data: *const *mut C_tensor, weight_len: c_int, weight_stride0_: i64, hx_: *mut C_tensor, cx_: *mut C_tensor, mode_: i64, hidden_size_: i64, num_layers_: i64, batch_first_: c_int, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, dropout_state_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::miopen_rnn.out");
    OPERATOR.fill(out__, 5, &[(c"input", Tensor(input_)), (c"weight", Tensors(weight_data, weight_len)), (c"weight_stride0", Int(weight_stride0_, 0)), (c"hx", Tensor(hx_)), (c"cx", Tensor(cx_)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"batch_first", Bool(batch_first_)), (c"dropout", Real(dropout_, 0)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"dropout_state", Tensor(dropout_state_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_)), (c"out4", Tensor(out4_))])
}
#[inline]
pub unsafe fn atg_mish(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_mish(out__, self_))
}
#[inline]
pub unsafe fn atg_mish_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_mish_(out__, self_))
}
#[inline]
pub unsafe fn atg_mish_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_mish_backward(out__, grad_output_, self_))
}
#[inline]
pub unsafe fn atg_mish_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_mish_out(out__, self_, out_))
}
pub unsafe fn atg_mkldnn_adaptive_avg_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_adaptive_avg_pool2d");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len))])
}
pub unsafe fn atg_mkldnn_adaptive_avg_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_adaptive_avg_pool2d_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_))])
}
pub unsafe fn atg_mkldnn_adaptive_avg_pool2d_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_adaptive_avg_pool2d_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_adaptive_avg_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_adaptive_avg_pool2d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_convolution(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_convolution");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0))])
}
pub unsafe fn atg_mkldnn_convolution_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_convolution.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_linear(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_linear");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_))])
}
pub unsafe fn atg_mkldnn_linear_backward_input(out__: *mut *mut C_tensor, input_size_data: *const i64, input_size_len: c_int, grad_output_: *mut C_tensor, weight_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_linear_backward_input");
    OPERATOR.fill(out__, 1, &[(c"input_size", Ints(input_size_data, input_size_len)), (c"grad_output", Tensor(grad_output_)), (c"weight", Tensor(weight_))])
}
pub unsafe fn atg_mkldnn_linear_backward_input_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_size_data: *const i64, input_size_len: c_int, grad_output_: *mut C_tensor, weight_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_linear_backward_input.out");
    OPERATOR.fill(out__, 1, &[(c"input_size", Ints(input_size_data, input_size_len)), (c"grad_output", Tensor(grad_output_)), (c"weight", Tensor(weight_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_linear_backward_weights(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_defined_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_linear_backward_weights");
    OPERATOR.fill(out__, 2, &[(c"grad_output", Tensor(grad_output_)), (c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias_defined", Bool(bias_defined_))])
}
pub unsafe fn atg_mkldnn_linear_backward_weights_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, grad_output_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_defined_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_linear_backward_weights.out");
    OPERATOR.fill(out__, 2, &[(c"grad_output", Tensor(grad_output_)), (c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias_defined", Bool(bias_defined_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
pub unsafe fn atg_mkldnn_linear_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_linear.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_max_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool2d");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_))])
}
pub unsafe fn atg_mkldnn_max_pool2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, input_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool2d_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"input", Tensor(input_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_))])
}
pub unsafe fn atg_mkldnn_max_pool2d_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, input_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool2d_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"input", Tensor(input_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_max_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool2d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_max_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool3d");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_))])
}
pub unsafe fn atg_mkldnn_max_pool3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, input_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool3d_backward");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"input", Tensor(input_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_))])
}
pub unsafe fn atg_mkldnn_max_pool3d_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor, input_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool3d_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"output", Tensor(output_)), (c"input", Tensor(input_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_max_pool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_max_pool3d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_reorder_conv2d_weight(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, input_size_data: *const i64, input_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_reorder_conv2d_weight");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"input_size", Ints(input_size_data, input_size_len))])
}
pub unsafe fn atg_mkldnn_reorder_conv2d_weight_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, input_size_data: *const i64, input_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_reorder_conv2d_weight.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"input_size", Ints(input_size_data, input_size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_reorder_conv3d_weight(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, input_size_data: *const i64, input_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_reorder_conv3d_weight");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"input_size", Ints(input_size_data, input_size_len))])
}
pub unsafe fn atg_mkldnn_reorder_conv3d_weight_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int, stride_data: *const i64, stride_len: c_int, dilation_data: *const i64, dilation_len: c_int, groups_: i64, input_size_data: *const i64, input_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_reorder_conv3d_weight.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"padding", Ints(padding_data, padding_len)), (c"stride", Ints(stride_data, stride_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"groups", Int(groups_, 0)), (c"input_size", Ints(input_size_data, input_size_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_mkldnn_rnn_layer(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight0_: *mut C_tensor, weight1_: *mut C_tensor, weight2_: *mut C_tensor, weight3_: *mut C_tensor, hx__: *mut C_tensor, cx__: *mut C_tensor, reverse_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, mode_: i64, hidden_size_: i64, num_layers_: i64, has_biases_: c_int, bidirectional_: c_int, batch_first_: c_int, train_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_rnn_layer");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight0", Tensor(weight0_)), (c"weight1", Tensor(weight1_)), (c"weight2", Tensor(weight2_)), (c"weight3", Tensor(weight3_)), (c"hx_", Tensor(hx__)), (c"cx_", Tensor(cx__)), (c"reverse", Bool(reverse_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"has_biases", Bool(has_biases_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_first", Bool(batch_first_)), (c"train", Bool(train_))])
}
pub unsafe fn atg_mkldnn_rnn_layer_backward(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight1_: *mut C_tensor, weight2_: *mut C_tensor, weight3_: *mut C_tensor, weight4_: *mut C_tensor, hx__: *mut C_tensor, cx_tmp_: *mut C_tensor, output_: *mut C_tensor, hy__: *mut C_tensor, cy__: *mut C_tensor, grad_output_: *mut C_tensor, grad_hy_: *mut C_tensor, grad_cy_: *mut C_tensor, reverse_: c_int, mode_: i64, hidden_size_: i64, num_layers_: i64, has_biases_: c_int, train_: c_int, bidirectional_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, batch_first_: c_int, workspace_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_rnn_layer_backward");
    OPERATOR.fill(out__, 7, &[(c"input", Tensor(input_)), (c"weight1", Tensor(weight1_)), (c"weight2", Tensor(weight2_)), (c"weight3", Tensor(weight3_)), (c"weight4", Tensor(weight4_)), (c"hx_", Tensor(hx__)), (c"cx_tmp", Tensor(cx_tmp_)), (c"output", Tensor(output_)), (c"hy_", Tensor(hy__)), (c"cy_", Tensor(cy__)), (c"grad_output", Tensor(grad_output_)), (c"grad_hy", Tensor(grad_hy_)), (c"grad_cy", Tensor(grad_cy_)), (c"reverse", Bool(reverse_)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"has_biases", Bool(has_biases_)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"batch_first", Bool(batch_first_)), (c"workspace", Tensor(workspace_))])
}
pub unsafe fn atg_mkldnn_rnn_layer_backward_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, out4_: *mut C_tensor, out5_: *mut C_tensor, out6_: *mut C_tensor, input_: *mut C_tensor, weight1_: *mut C_tensor, weight2_: *mut C_tensor, weight3_: *mut C_tensor, weight4_: *mut C_tensor, hx__: *mut C_tensor, cx_tmp_: *mut C_tensor, output_: *mut C_tensor, hy__: *mut C_tensor, cy__: *mut C_tensor, grad_output_: *mut C_tensor, grad_hy_: *mut C_tensor, grad_cy_: *mut C_tensor, reverse_: c_int, mode_: i64, hidden_size_: i64, num_layers_: i64, has_biases_: c_int, train_: c_int, bidirectional_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, batch_first_: c_int, workspace_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_rnn_layer_backward.out");
    OPERATOR.fill(out__, 7, &[(c"input", Tensor(input_)), (c"weight1", Tensor(weight1_)), (c"weight2", Tensor(weight2_)), (c"weight3", Tensor(weight3_)), (c"weight4", Tensor(weight4_)), (c"hx_", Tensor(hx__)), (c"cx_tmp", Tensor(cx_tmp_)), (c"output", Tensor(output_)), (c"hy_", Tensor(hy__)), (c"cy_", Tensor(cy__)), (c"grad_output", Tensor(grad_output_)), (c"grad_hy", Tensor(grad_hy_)), (c"grad_cy", Tensor(grad_cy_)), (c"reverse", Bool(reverse_)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"has_biases", Bool(has_biases_)), (c"train", Bool(train_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"batch_first", Bool(batch_first_)), (c"workspace", Tensor(workspace_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_)), (c"out4", Tensor(out4_)), (c"out5", Tensor(out5_)), (c"out6", Tensor(out6_))])
}
pub unsafe fn atg_mkldnn_rnn_layer_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, out3_: *mut C_tensor, input_: *mut C_tensor, weight0_: *mut C_tensor, weight1_: *mut C_tensor, weight2_: *mut C_tensor, weight3_: *mut C_tensor, hx__: *mut C_tensor, cx__: *mut C_tensor, reverse_: c_int, batch_sizes_data: *const i64, batch_sizes_len: c_int, mode_: i64, hidden_size_: i64, num_layers_: i64, has_biases_: c_int, bidirectional_: c_int, batch_first_: c_int, train_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::mkldnn_rnn_layer.out");
    OPERATOR.fill(out__, 4, &[(c"input", Tensor(input_)), (c"weight0", Tensor(weight0_)), (c"weight1", Tensor(weight1_)), (c"weight2", Tensor(weight2_)), (c"weight3", Tensor(weight3_)), (c"hx_", Tensor(hx__)), (c"cx_", Tensor(cx__)), (c"reverse", Bool(reverse_)), (c"batch_sizes", Ints(batch_sizes_data, batch_sizes_len)), (c"mode", Int(mode_, 0)), (c"hidden_size", Int(hidden_size_, 0)), (c"num_layers", Int(num_layers_, 0)), (c"has_biases", Bool(has_biases_)), (c"bidirectional", Bool(bidirectional_)), (c"batch_first", Bool(batch_first_)), (c"train", Bool(train_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_)), (c"out3", Tensor(out3_))])
}
#[inline]
pub unsafe fn atg_mm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_mm(out__, self_, mat2_))
}
#[inline]
pub unsafe fn atg_mm_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_mm_dtype(out__, self_, mat2_, dtype(out_dtype_)))
}
#[inline]
pub unsafe fn atg_mm_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor, out_dtype_: c_int) {
    report(sys::atg_mm_dtype_out(out__, self_, mat2_, dtype(out_dtype_), out_))
}
#[inline]
pub unsafe fn atg_mm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_mm_out(out__, self_, mat2_, out_))
}
#[inline]
pub unsafe fn atg_mode(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_mode(out__, out__.add(1), self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_mode_values(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_mode_values(out__, out__.add(1), self_, dim_, keepdim_ != 0, values_, indices_))
}
#[inline]
pub unsafe fn atg_moveaxis(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_data: *const i64, source_len: c_int, destination_data: *const i64, destination_len: c_int) {
    report(sys::atg_moveaxis(out__, self_, source_data, count(source_len), destination_data, count(destination_len)))
}
#[inline]
pub unsafe fn atg_moveaxis_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_: i64, destination_: i64) {
    report(sys::atg_moveaxis_int(out__, self_, source_, destination_))
}
#[inline]
pub unsafe fn atg_movedim(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_data: *const i64, source_len: c_int, destination_data: *const i64, destination_len: c_int) {
    report(sys::atg_movedim(out__, self_, source_data, count(source_len), destination_data, count(destination_len)))
}
#[inline]
pub unsafe fn atg_movedim_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_: i64, destination_: i64) {
    report(sys::atg_movedim_int(out__, self_, source_, destination_))
}
#[inline]
pub unsafe fn atg_mse_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_mse_loss(out__, self_, target_, reduction_))
}
#[inline]
pub unsafe fn atg_mse_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_mse_loss_backward(out__, grad_output_, self_, target_, reduction_))
}
#[inline]
pub unsafe fn atg_mse_loss_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_mse_loss_backward_grad_input(out__, grad_output_, self_, target_, reduction_, grad_input_))
}
#[inline]
pub unsafe fn atg_mse_loss_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_mse_loss_out(out__, self_, target_, reduction_, out_))
}
#[inline]
pub unsafe fn atg_msort(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_msort(out__, self_))
}
#[inline]
pub unsafe fn atg_msort_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_msort_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_mt(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_mT(out__, self_))
}
#[inline]
pub unsafe fn atg_mul(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_mul(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_mul_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_mul_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_mul_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_mul_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_mul_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_mul_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_mul_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_mul_scalar_(out__, self_, other_))
}
pub unsafe fn atg_mul_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::mul.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_multi_margin_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, p_: *mut C_scalar, margin_: *mut C_scalar, weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_multi_margin_loss_backward(out__, grad_output_, self_, target_, p_, margin_, weight_, reduction_))
}
#[inline]
pub unsafe fn atg_multi_margin_loss_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, p_: *mut C_scalar, margin_: *mut C_scalar, weight_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_multi_margin_loss_backward_grad_input(out__, grad_output_, self_, target_, p_, margin_, weight_, reduction_, grad_input_))
}
#[inline]
pub unsafe fn atg_multilabel_margin_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_multilabel_margin_loss(out__, self_, target_, reduction_))
}
#[inline]
pub unsafe fn atg_multilabel_margin_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, is_target_: *mut C_tensor) {
    report(sys::atg_multilabel_margin_loss_backward(out__, grad_output_, self_, target_, reduction_, is_target_))
}
#[inline]
pub unsafe fn atg_multilabel_margin_loss_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, is_target_: *mut C_tensor) {
    report(sys::atg_multilabel_margin_loss_backward_grad_input(out__, grad_output_, self_, target_, reduction_, is_target_, grad_input_))
}
#[inline]
pub unsafe fn atg_multilabel_margin_loss_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_multilabel_margin_loss_out(out__, self_, target_, reduction_, out_))
}
#[inline]
pub unsafe fn atg_multinomial(out__: *mut *mut C_tensor, self_: *mut C_tensor, num_samples_: i64, replacement_: c_int) {
    report(sys::atg_multinomial(out__, self_, num_samples_, replacement_ != 0, null_mut()))
}
#[inline]
pub unsafe fn atg_multinomial_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, num_samples_: i64, replacement_: c_int) {
    report(sys::atg_multinomial_out(out__, self_, num_samples_, replacement_ != 0, null_mut(), out_))
}
#[inline]
pub unsafe fn atg_multiply(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_multiply(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_multiply_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_multiply_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_multiply_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_multiply_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_multiply_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_multiply_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_multiply_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_multiply_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_mv(out__: *mut *mut C_tensor, self_: *mut C_tensor, vec_: *mut C_tensor) {
    report(sys::atg_mv(out__, self_, vec_))
}
#[inline]
pub unsafe fn atg_mv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, vec_: *mut C_tensor) {
    report(sys::atg_mv_out(out__, self_, vec_, out_))
}
#[inline]
pub unsafe fn atg_mvlgamma(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: i64) {
    report(sys::atg_mvlgamma(out__, self_, p_))
}
#[inline]
pub unsafe fn atg_mvlgamma_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: i64) {
    report(sys::atg_mvlgamma_(out__, self_, p_))
}
#[inline]
pub unsafe fn atg_mvlgamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: i64) {
    report(sys::atg_mvlgamma_out(out__, self_, p_, out_))
}
#[inline]
pub unsafe fn atg_nan_to_num(out__: *mut *mut C_tensor, self_: *mut C_tensor, nan_v: f64, nan_null: i8, posinf_v: f64, posinf_null: i8, neginf_v: f64, neginf_null: i8) {
    report(sys::atg_nan_to_num(out__, self_, unless_null(&nan_v, nan_null), unless_null(&posinf_v, posinf_null), unless_null(&neginf_v, neginf_null)))
}
#[inline]
pub unsafe fn atg_nan_to_num_(out__: *mut *mut C_tensor, self_: *mut C_tensor, nan_v: f64, nan_null: i8, posinf_v: f64, posinf_null: i8, neginf_v: f64, neginf_null: i8) {
    report(sys::atg_nan_to_num_(out__, self_, unless_null(&nan_v, nan_null), unless_null(&posinf_v, posinf_null), unless_null(&neginf_v, neginf_null)))
}
#[inline]
pub unsafe fn atg_nan_to_num_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, nan_v: f64, nan_null: i8, posinf_v: f64, posinf_null: i8, neginf_v: f64, neginf_null: i8) {
    report(sys::atg_nan_to_num_out(out__, self_, unless_null(&nan_v, nan_null), unless_null(&posinf_v, posinf_null), unless_null(&neginf_v, neginf_null), out_))
}
#[inline]
pub unsafe fn atg_nanmean(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_nanmean(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_nanmean_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_nanmean_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_nanmedian(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_nanmedian(out__, self_))
}
#[inline]
pub unsafe fn atg_nanmedian_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_nanmedian_dim(out__, out__.add(1), self_, dim_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_nanmedian_dim_values(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int) {
    report(sys::atg_nanmedian_dim_values(out__, out__.add(1), self_, dim_, keepdim_ != 0, values_, indices_))
}
pub unsafe fn atg_nanmedian_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::nanmedian.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_nanquantile(out__: *mut *mut C_tensor, self_: *mut C_tensor, q_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_nanquantile(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_nanquantile_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, q_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_nanquantile_out(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_nanquantile_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, q_: f64, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_nanquantile_scalar(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_nanquantile_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, q_: f64, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_nanquantile_scalar_out(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_nansum(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_nansum(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_nansum_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_nansum_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_narrow(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_: i64, length_: i64) {
    report(sys::atg_narrow(out__, self_, dim_, start_, length_))
}
#[inline]
pub unsafe fn atg_narrow_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_: i64, length_: i64) {
    report(sys::atg_narrow_copy(out__, self_, dim_, start_, length_))
}
#[inline]
pub unsafe fn atg_narrow_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_: i64, length_: i64) {
    report(sys::atg_narrow_copy_out(out__, self_, dim_, start_, length_, out_))
}
#[inline]
pub unsafe fn atg_narrow_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_: *mut C_tensor, length_: i64) {
    report(sys::atg_narrow_tensor(out__, self_, dim_, start_, length_))
}
#[inline]
pub unsafe fn atg_native_batch_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    report(sys::atg_native_batch_norm(out__, out__.add(1), out__.add(2), input_, weight_, bias_, running_mean_, running_var_, training_ != 0, momentum_, eps_))
}
#[inline]
pub unsafe fn atg_native_batch_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, save_mean_: *mut C_tensor, save_invstd_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, running_mean_: *mut C_tensor, running_var_: *mut C_tensor, training_: c_int, momentum_: f64, eps_: f64) {
    report(sys::atg_native_batch_norm_out(out__, out__.add(1), out__.add(2), input_, weight_, bias_, running_mean_, running_var_, training_ != 0, momentum_, eps_, out_, save_mean_, save_invstd_))
}
#[inline]
pub unsafe fn atg_native_channel_shuffle(out__: *mut *mut C_tensor, self_: *mut C_tensor, groups_: i64) {
    report(sys::atg_native_channel_shuffle(out__, self_, groups_))
}
#[inline]
pub unsafe fn atg_native_dropout(out__: *mut *mut C_tensor, input_: *mut C_tensor, p_: f64, train_: c_int) {
    report(sys::atg_native_dropout(out__, out__.add(1), input_, p_, &(train_ != 0)))
}
#[inline]
pub unsafe fn atg_native_dropout_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, mask_: *mut C_tensor, scale_: f64) {
    report(sys::atg_native_dropout_backward(out__, grad_output_, mask_, scale_))
}
pub unsafe fn atg_native_dropout_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, mask_: *mut C_tensor, scale_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::native_dropout_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"mask", Tensor(mask_)), (c"scale", Real(scale_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_native_dropout_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, input_: *mut C_tensor, p_: f64, train_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::native_dropout.out");
    OPERATOR.fill(out__, 2, &[(c"input", Tensor(input_)), (c"p", Real(p_, 0)), (c"train", Bool(train_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_native_group_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, n_: i64, C_: i64, HxW_: i64, group_: i64, eps_: f64) {
    report(sys::atg_native_group_norm(out__, out__.add(1), out__.add(2), input_, weight_, bias_, n_, C_, HxW_, group_, eps_))
}
pub unsafe fn atg_native_group_norm_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, n_: i64, C_: i64, HxW_: i64, group_: i64, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::native_group_norm.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"N", Int(n_, 0)), (c"C", Int(C_, 0)), (c"HxW", Int(HxW_, 0)), (c"group", Int(group_, 0)), (c"eps", Real(eps_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
#[inline]
pub unsafe fn atg_native_layer_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, normalized_shape_data: *const i64, normalized_shape_len: c_int, weight_: *mut C_tensor, bias_: *mut C_tensor, eps_: f64) {
    report(sys::atg_native_layer_norm(out__, out__.add(1), out__.add(2), input_, normalized_shape_data, count(normalized_shape_len), weight_, bias_, eps_))
}
pub unsafe fn atg_native_layer_norm_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, input_: *mut C_tensor, normalized_shape_data: *const i64, normalized_shape_len: c_int, weight_: *mut C_tensor, bias_: *mut C_tensor, eps_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::native_layer_norm.out");
    OPERATOR.fill(out__, 3, &[(c"input", Tensor(input_)), (c"normalized_shape", Ints(normalized_shape_data, normalized_shape_len)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"eps", Real(eps_, 0)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
#[inline]
pub unsafe fn atg_native_norm(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_native_norm(out__, self_, null()))
}
pub unsafe fn atg_native_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::native_norm.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_native_norm_scalaropt_dim_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_native_norm_scalaropt_dim_dtype(out__, self_, p_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
pub unsafe fn atg_native_norm_scalaropt_dim_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::native_norm.ScalarOpt_dim_dtype_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"p", Number(p_)), (c"dim", Ints(dim_data, dim_len)), (c"keepdim", Bool(keepdim_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_ne(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_ne_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ne_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_ne_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ne_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_ne_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_ne_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ne(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ne_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ne_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_ne_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_ne_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_neg(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_neg(out__, self_))
}
#[inline]
pub unsafe fn atg_neg_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_neg_(out__, self_))
}
#[inline]
pub unsafe fn atg_neg_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_neg_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_negative(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_negative(out__, self_))
}
#[inline]
pub unsafe fn atg_negative_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_negative_(out__, self_))
}
#[inline]
pub unsafe fn atg_negative_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_negative_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_nested_to_padded_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_: f64, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_nested_to_padded_tensor(out__, self_, padding_, output_size_data, count(output_size_len)))
}
#[inline]
pub unsafe fn atg_new_empty(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_new_empty(out__, self_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_new_empty_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::new_empty.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_new_empty_strided(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_new_empty_strided(out__, self_, size_data, count(size_len), stride_data, count(stride_len), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_new_empty_strided_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::new_empty_strided.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"stride", Ints(stride_data, stride_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_new_full(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, fill_value_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_new_full(out__, self_, size_data, count(size_len), fill_value_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_new_full_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, fill_value_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::new_full.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"fill_value", Number(fill_value_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_new_ones(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_new_ones(out__, self_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_new_ones_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::new_ones.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_new_zeros(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_new_zeros(out__, self_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_new_zeros_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::new_zeros.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_nextafter(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_nextafter(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_nextafter_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_nextafter_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_nextafter_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_nextafter_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_nll_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64) {
    report(sys::atg_nll_loss(out__, self_, target_, weight_, reduction_, ignore_index_))
}
#[inline]
pub unsafe fn atg_nll_loss2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64) {
    report(sys::atg_nll_loss2d(out__, self_, target_, weight_, reduction_, ignore_index_))
}
#[inline]
pub unsafe fn atg_nll_loss2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64, total_weight_: *mut C_tensor) {
    report(sys::atg_nll_loss2d_backward(out__, grad_output_, self_, target_, weight_, reduction_, ignore_index_, total_weight_))
}
#[inline]
pub unsafe fn atg_nll_loss2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64, total_weight_: *mut C_tensor) {
    report(sys::atg_nll_loss2d_backward_grad_input(out__, grad_output_, self_, target_, weight_, reduction_, ignore_index_, total_weight_, grad_input_))
}
#[inline]
pub unsafe fn atg_nll_loss2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64) {
    report(sys::atg_nll_loss2d_out(out__, self_, target_, weight_, reduction_, ignore_index_, out_))
}
#[inline]
pub unsafe fn atg_nll_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64, total_weight_: *mut C_tensor) {
    report(sys::atg_nll_loss_backward(out__, grad_output_, self_, target_, weight_, reduction_, ignore_index_, total_weight_))
}
#[inline]
pub unsafe fn atg_nll_loss_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64, total_weight_: *mut C_tensor) {
    report(sys::atg_nll_loss_backward_grad_input(out__, grad_output_, self_, target_, weight_, reduction_, ignore_index_, total_weight_, grad_input_))
}
#[inline]
pub unsafe fn atg_nll_loss_nd(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64) {
    report(sys::atg_nll_loss_nd(out__, self_, target_, weight_, reduction_, ignore_index_))
}
#[inline]
pub unsafe fn atg_nll_loss_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, weight_: *mut C_tensor, reduction_: i64, ignore_index_: i64) {
    report(sys::atg_nll_loss_out(out__, self_, target_, weight_, reduction_, ignore_index_, out_))
}
#[inline]
pub unsafe fn atg_nonzero(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_nonzero(out__, self_))
}
#[inline]
pub unsafe fn atg_nonzero_numpy(self_: *mut C_tensor) -> *mut *mut C_tensor {
    returned(|result| sys::atg_nonzero_numpy(result, self_))
}
#[inline]
pub unsafe fn atg_nonzero_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_nonzero_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_nonzero_static(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_: i64, fill_value_: i64) {
    report(sys::atg_nonzero_static(out__, self_, size_, fill_value_))
}
#[inline]
pub unsafe fn atg_nonzero_static_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_: i64, fill_value_: i64) {
    report(sys::atg_nonzero_static_out(out__, self_, size_, fill_value_, out_))
}
#[inline]
pub unsafe fn atg_norm(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_norm(out__, self_, null()))
}
#[inline]
pub unsafe fn atg_norm_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_norm_dim_dtype_out(out__, self_, p_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_norm_except_dim(out__: *mut *mut C_tensor, v_: *mut C_tensor, pow_: i64, dim_: i64) {
    report(sys::atg_norm_except_dim(out__, v_, pow_, dim_))
}
#[inline]
pub unsafe fn atg_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_norm_dim_out(out__, self_, p_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
pub unsafe fn atg_norm_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::norm.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_norm_scalaropt_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_norm_dim(out__, self_, p_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_norm_scalaropt_dim_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_norm_dim_dtype(out__, self_, p_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_norm_scalaropt_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dtype_: c_int) {
    report(sys::atg_norm_dtype(out__, self_, p_, dtype(dtype_)))
}
pub unsafe fn atg_norm_scalaropt_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::norm.ScalarOpt_dtype_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"p", Number(p_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_normal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, mean_: f64, std_: f64) {
    report(sys::atg_normal_(out__, self_, mean_, std_, null_mut()))
}
#[inline]
pub unsafe fn atg_normal_functional(out__: *mut *mut C_tensor, self_: *mut C_tensor, mean_: f64, std_: f64) {
    report(sys::atg_normal_functional(out__, self_, mean_, std_, null_mut()))
}
#[inline]
pub unsafe fn atg_not_equal(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_not_equal_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_not_equal_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_not_equal_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_not_equal_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_not_equal_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_not_equal_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_not_equal(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_not_equal_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_not_equal_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_not_equal_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_not_equal_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_nuclear_norm(out__: *mut *mut C_tensor, self_: *mut C_tensor, keepdim_: c_int) {
    report(sys::atg_nuclear_norm(out__, self_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_nuclear_norm_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_nuclear_norm_dim(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_nuclear_norm_dim_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_nuclear_norm_dim_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_nuclear_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, keepdim_: c_int) {
    report(sys::atg_nuclear_norm_out(out__, self_, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_numpy_t(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_numpy_T(out__, self_))
}
#[inline]
pub unsafe fn atg_one_hot(out__: *mut *mut C_tensor, self_: *mut C_tensor, num_classes_: i64) {
    report(sys::atg_one_hot(out__, self_, num_classes_))
}
#[inline]
pub unsafe fn atg_ones(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_ones(out__, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_ones_like(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ones_like(out__, self_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_ones_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::ones_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_ones_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_ones_out(out__, size_data, count(size_len), out_))
}
#[inline]
pub unsafe fn atg_orgqr(out__: *mut *mut C_tensor, self_: *mut C_tensor, input2_: *mut C_tensor) {
    report(sys::atg_orgqr(out__, self_, input2_))
}
#[inline]
pub unsafe fn atg_orgqr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, input2_: *mut C_tensor) {
    report(sys::atg_orgqr_out(out__, self_, input2_, out_))
}
#[inline]
pub unsafe fn atg_ormqr(out__: *mut *mut C_tensor, self_: *mut C_tensor, input2_: *mut C_tensor, input3_: *mut C_tensor, left_: c_int, transpose_: c_int) {
    report(sys::atg_ormqr(out__, self_, input2_, input3_, left_ != 0, transpose_ != 0))
}
#[inline]
pub unsafe fn atg_ormqr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, input2_: *mut C_tensor, input3_: *mut C_tensor, left_: c_int, transpose_: c_int) {
    report(sys::atg_ormqr_out(out__, self_, input2_, input3_, left_ != 0, transpose_ != 0, out_))
}
#[inline]
pub unsafe fn atg_outer(out__: *mut *mut C_tensor, self_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_outer(out__, self_, vec2_))
}
#[inline]
pub unsafe fn atg_outer_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, vec2_: *mut C_tensor) {
    report(sys::atg_outer_out(out__, self_, vec2_, out_))
}
#[inline]
pub unsafe fn atg_output_nr(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_output_nr(result, self_))
}
#[inline]
pub unsafe fn atg_pad(out__: *mut *mut C_tensor, self_: *mut C_tensor, pad_data: *const i64, pad_len: c_int, mode_ptr: *const u8, mode_len: c_int, value_v: f64, value_null: i8) {
    report(sys::atg_pad(out__, self_, pad_data, count(pad_len), text(mode_ptr, mode_len).as_ptr(), unless_null(&value_v, value_null)))
}
#[inline]
pub unsafe fn atg_pad_sequence(out__: *mut *mut C_tensor, sequences_data: *const *mut C_tensor, sequences_len: c_int, batch_first_: c_int, padding_value_: f64, padding_side_ptr: *const u8, padding_side_len: c_int) {
    report(sys::atg_pad_sequence(out__, sequences_data, count(sequences_len), batch_first_ != 0, padding_value_, text(padding_side_ptr, padding_side_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_pairwise_distance(out__: *mut *mut C_tensor, x1_: *mut C_tensor, x2_: *mut C_tensor, p_: f64, eps_: f64, keepdim_: c_int) {
    report(sys::atg_pairwise_distance(out__, x1_, x2_, p_, eps_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_pdist(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: f64) {
    report(sys::atg_pdist(out__, self_, p_))
}
#[inline]
pub unsafe fn atg_permute(out__: *mut *mut C_tensor, self_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_permute(out__, self_, dims_data, count(dims_len)))
}
#[inline]
pub unsafe fn atg_permute_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_permute_copy(out__, self_, dims_data, count(dims_len)))
}
pub unsafe fn atg_permute_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::permute_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dims", Ints(dims_data, dims_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_pin_memory(out__: *mut *mut C_tensor, self_: *mut C_tensor, device_: c_int) {
    report(sys::atg_pin_memory(out__, self_, device(device_)))
}
#[inline]
pub unsafe fn atg_pinverse(out__: *mut *mut C_tensor, self_: *mut C_tensor, rcond_: f64) {
    report(sys::atg_pinverse(out__, self_, rcond_))
}
#[inline]
pub unsafe fn atg_pixel_shuffle(out__: *mut *mut C_tensor, self_: *mut C_tensor, upscale_factor_: i64) {
    report(sys::atg_pixel_shuffle(out__, self_, upscale_factor_))
}
pub unsafe fn atg_pixel_shuffle_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, upscale_factor_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::pixel_shuffle.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"upscale_factor", Int(upscale_factor_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_pixel_unshuffle(out__: *mut *mut C_tensor, self_: *mut C_tensor, downscale_factor_: i64) {
    report(sys::atg_pixel_unshuffle(out__, self_, downscale_factor_))
}
pub unsafe fn atg_pixel_unshuffle_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, downscale_factor_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::pixel_unshuffle.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"downscale_factor", Int(downscale_factor_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_poisson(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_poisson(out__, self_, null_mut()))
}
#[inline]
pub unsafe fn atg_poisson_nll_loss(out__: *mut *mut C_tensor, input_: *mut C_tensor, target_: *mut C_tensor, log_input_: c_int, full_: c_int, eps_: f64, reduction_: i64) {
    report(sys::atg_poisson_nll_loss(out__, input_, target_, log_input_ != 0, full_ != 0, eps_, reduction_))
}
pub unsafe fn atg_poisson_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::poisson.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_polar(out__: *mut *mut C_tensor, abs_: *mut C_tensor, angle_: *mut C_tensor) {
    report(sys::atg_polar(out__, abs_, angle_))
}
#[inline]
pub unsafe fn atg_polar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, abs_: *mut C_tensor, angle_: *mut C_tensor) {
    report(sys::atg_polar_out(out__, abs_, angle_, out_))
}
#[inline]
pub unsafe fn atg_polygamma(out__: *mut *mut C_tensor, n_: i64, self_: *mut C_tensor) {
    report(sys::atg_polygamma(out__, n_, self_))
}
#[inline]
pub unsafe fn atg_polygamma_(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_: i64) {
    report(sys::atg_polygamma_(out__, self_, n_))
}
#[inline]
pub unsafe fn atg_polygamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64, self_: *mut C_tensor) {
    report(sys::atg_polygamma_out(out__, n_, self_, out_))
}
#[inline]
pub unsafe fn atg_positive(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_positive(out__, self_))
}
#[inline]
pub unsafe fn atg_pow(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_tensor) {
    report(sys::atg_pow(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_pow_(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_scalar) {
    report(sys::atg_pow_scalar_(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_pow_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, exponent_: *mut C_tensor) {
    report(sys::atg_pow_scalar_tensor(out__, self_scalar_, exponent_))
}
#[inline]
pub unsafe fn atg_pow_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, exponent_: *mut C_tensor) {
    report(sys::atg_pow_scalar_tensor_out(out__, self_scalar_, exponent_, out_))
}
#[inline]
pub unsafe fn atg_pow_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_tensor) {
    report(sys::atg_pow_(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_pow_tensor_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_scalar) {
    report(sys::atg_pow_tensor_scalar(out__, self_, exponent_))
}
#[inline]
pub unsafe fn atg_pow_tensor_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_scalar) {
    report(sys::atg_pow_tensor_scalar_out(out__, self_, exponent_, out_))
}
#[inline]
pub unsafe fn atg_pow_tensor_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, exponent_: *mut C_tensor) {
    report(sys::atg_pow_tensor_tensor_out(out__, self_, exponent_, out_))
}
#[inline]
pub unsafe fn atg_prelu(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor) {
    report(sys::atg_prelu(out__, self_, weight_))
}
#[inline]
pub unsafe fn atg_prod(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_prod(out__, self_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_prod_dim_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_prod_dim_int(out__, self_, dim_, keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_prod_int_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_prod_int_out(out__, self_, dim_, keepdim_ != 0, dtype(dtype_), out_))
}
pub unsafe fn atg_prod_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::prod.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_put(out__: *mut *mut C_tensor, self_: *mut C_tensor, index_: *mut C_tensor, source_: *mut C_tensor, accumulate_: c_int) {
    report(sys::atg_put(out__, self_, index_, source_, accumulate_ != 0))
}
#[inline]
pub unsafe fn atg_put_(out__: *mut *mut C_tensor, self_: *mut C_tensor, index_: *mut C_tensor, source_: *mut C_tensor, accumulate_: c_int) {
    report(sys::atg_put_(out__, self_, index_, source_, accumulate_ != 0))
}
pub unsafe fn atg_put_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, index_: *mut C_tensor, source_: *mut C_tensor, accumulate_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::put.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"index", Tensor(index_)), (c"source", Tensor(source_)), (c"accumulate", Bool(accumulate_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_q_per_channel_axis(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_q_per_channel_axis(result, self_))
}
#[inline]
pub unsafe fn atg_q_per_channel_scales(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_q_per_channel_scales(out__, self_))
}
pub unsafe fn atg_q_per_channel_scales_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::q_per_channel_scales.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_q_per_channel_zero_points(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_q_per_channel_zero_points(out__, self_))
}
pub unsafe fn atg_q_per_channel_zero_points_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::q_per_channel_zero_points.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_q_scale(self_: *mut C_tensor) -> f64 {
    returned(|result| sys::atg_q_scale(result, self_))
}
#[inline]
pub unsafe fn atg_q_zero_point(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_q_zero_point(result, self_))
}
#[inline]
pub unsafe fn atg_quantile(out__: *mut *mut C_tensor, self_: *mut C_tensor, q_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_quantile(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_quantile_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, q_: *mut C_tensor, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_quantile_out(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_quantile_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, q_: f64, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_quantile_scalar(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_quantile_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, q_: f64, dim_v: i64, dim_null: i8, keepdim_: c_int, interpolation_ptr: *const u8, interpolation_len: c_int) {
    report(sys::atg_quantile_scalar_out(out__, self_, q_, unless_null(&dim_v, dim_null), keepdim_ != 0, text(interpolation_ptr, interpolation_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_quantize_per_channel(out__: *mut *mut C_tensor, self_: *mut C_tensor, scales_: *mut C_tensor, zero_points_: *mut C_tensor, axis_: i64, dtype_: c_int) {
    report(sys::atg_quantize_per_channel(out__, self_, scales_, zero_points_, axis_, dtype(dtype_)))
}
pub unsafe fn atg_quantize_per_channel_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scales_: *mut C_tensor, zero_points_: *mut C_tensor, axis_: i64, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantize_per_channel.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scales", Tensor(scales_)), (c"zero_points", Tensor(zero_points_)), (c"axis", Int(axis_, 0)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantize_per_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64, dtype_: c_int) {
    report(sys::atg_quantize_per_tensor(out__, self_, scale_, zero_point_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_quantize_per_tensor_dynamic(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int, reduce_range_: c_int) {
    report(sys::atg_quantize_per_tensor_dynamic(out__, self_, dtype(dtype_), reduce_range_ != 0))
}
pub unsafe fn atg_quantize_per_tensor_dynamic_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int, reduce_range_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantize_per_tensor_dynamic.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"reduce_range", Bool(reduce_range_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_quantize_per_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scale_: f64, zero_point_: i64, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantize_per_tensor.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Real(scale_, 0)), (c"zero_point", Int(zero_point_, 0)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantize_per_tensor_tensor_qparams(out__: *mut *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_quantize_per_tensor_tensor_qparams(out__, self_, scale_, zero_point_, dtype(dtype_)))
}
pub unsafe fn atg_quantize_per_tensor_tensor_qparams_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, scale_: *mut C_tensor, zero_point_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantize_per_tensor.tensor_qparams_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"scale", Tensor(scale_)), (c"zero_point", Tensor(zero_point_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantize_per_tensor_tensors(tensors_data: *const *mut C_tensor, tensors_len: c_int, scales_: *mut C_tensor, zero_points_: *mut C_tensor, dtype_: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_quantize_per_tensor_tensors(result, tensors_data, count(tensors_len), scales_, zero_points_, dtype(dtype_)))
}
pub unsafe fn atg_quantize_per_tensor_tensors_out(out_data: *const *mut C_tensor, out_len: c_int, tensors_data: *const *mut C_tensor, tensors_len: c_int, scales_: *mut C_tensor, zero_points_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantize_per_tensor.tensors_out");
    OPERATOR.fill(null_mut(), 0, &[(c"tensors", Tensors(tensors_data, tensors_len)), (c"scales", Tensor(scales_)), (c"zero_points", Tensor(zero_points_)), (c"dtype", Dtype(dtype_)), (c"out", Tensors(out_data, out_len))])
}
#[inline]
pub unsafe fn atg_quantized_batch_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, mean_: *mut C_tensor, var_: *mut C_tensor, eps_: f64, output_scale_: f64, output_zero_point_: i64) {
    report(sys::atg_quantized_batch_norm(out__, input_, weight_, bias_, mean_, var_, eps_, output_scale_, output_zero_point_))
}
pub unsafe fn atg_quantized_batch_norm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, weight_: *mut C_tensor, bias_: *mut C_tensor, mean_: *mut C_tensor, var_: *mut C_tensor, eps_: f64, output_scale_: f64, output_zero_point_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::quantized_batch_norm.out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"weight", Tensor(weight_)), (c"bias", Tensor(bias_)), (c"mean", Tensor(mean_)), (c"var", Tensor(var_)), (c"eps", Real(eps_, 0)), (c"output_scale", Real(output_scale_, 0)), (c"output_zero_point", Int(output_zero_point_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantized_gru_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor, packed_ih_: *mut C_tensor, packed_hh_: *mut C_tensor, col_offsets_ih_: *mut C_tensor, col_offsets_hh_: *mut C_tensor, scale_ih_: *mut C_scalar, scale_hh_: *mut C_scalar, zero_point_ih_: *mut C_scalar, zero_point_hh_: *mut C_scalar) {
    report(sys::atg_quantized_gru_cell(out__, input_, hx_, w_ih_, w_hh_, b_ih_, b_hh_, packed_ih_, packed_hh_, col_offsets_ih_, col_offsets_hh_, scale_ih_, scale_hh_, zero_point_ih_, zero_point_hh_))
}
#[inline]
pub unsafe fn atg_quantized_lstm_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_data: *const *mut C_tensor, hx_len: c_int, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor, packed_ih_: *mut C_tensor, packed_hh_: *mut C_tensor, col_offsets_ih_: *mut C_tensor, col_offsets_hh_: *mut C_tensor, scale_ih_: *mut C_scalar, scale_hh_: *mut C_scalar, zero_point_ih_: *mut C_scalar, zero_point_hh_: *mut C_scalar) {
    report(sys::atg_quantized_lstm_cell(out__, out__.add(1), input_, hx_data, count(hx_len), w_ih_, w_hh_, b_ih_, b_hh_, packed_ih_, packed_hh_, col_offsets_ih_, col_offsets_hh_, scale_ih_, scale_hh_, zero_point_ih_, zero_point_hh_))
}
#[inline]
pub unsafe fn atg_quantized_max_pool1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_quantized_max_pool1d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
pub unsafe fn atg_quantized_max_pool1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantized_max_pool1d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantized_max_pool2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_quantized_max_pool2d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
pub unsafe fn atg_quantized_max_pool2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantized_max_pool2d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantized_max_pool3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    report(sys::atg_quantized_max_pool3d(out__, self_, kernel_size_data, count(kernel_size_len), stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len), ceil_mode_ != 0))
}
pub unsafe fn atg_quantized_max_pool3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int, ceil_mode_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::quantized_max_pool3d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"ceil_mode", Bool(ceil_mode_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_quantized_rnn_relu_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor, packed_ih_: *mut C_tensor, packed_hh_: *mut C_tensor, col_offsets_ih_: *mut C_tensor, col_offsets_hh_: *mut C_tensor, scale_ih_: *mut C_scalar, scale_hh_: *mut C_scalar, zero_point_ih_: *mut C_scalar, zero_point_hh_: *mut C_scalar) {
    report(sys::atg_quantized_rnn_relu_cell(out__, input_, hx_, w_ih_, w_hh_, b_ih_, b_hh_, packed_ih_, packed_hh_, col_offsets_ih_, col_offsets_hh_, scale_ih_, scale_hh_, zero_point_ih_, zero_point_hh_))
}
#[inline]
pub unsafe fn atg_quantized_rnn_tanh_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor, packed_ih_: *mut C_tensor, packed_hh_: *mut C_tensor, col_offsets_ih_: *mut C_tensor, col_offsets_hh_: *mut C_tensor, scale_ih_: *mut C_scalar, scale_hh_: *mut C_scalar, zero_point_ih_: *mut C_scalar, zero_point_hh_: *mut C_scalar) {
    report(sys::atg_quantized_rnn_tanh_cell(out__, input_, hx_, w_ih_, w_hh_, b_ih_, b_hh_, packed_ih_, packed_hh_, col_offsets_ih_, col_offsets_hh_, scale_ih_, scale_hh_, zero_point_ih_, zero_point_hh_))
}
#[inline]
pub unsafe fn atg_rad2deg(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rad2deg(out__, self_))
}
#[inline]
pub unsafe fn atg_rad2deg_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rad2deg_(out__, self_))
}
#[inline]
pub unsafe fn atg_rad2deg_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rad2deg_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_rand(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_rand(out__, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_rand_like(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rand_like(out__, self_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_rand_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::rand_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_rand_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_rand_out(out__, size_data, count(size_len), out_))
}
#[inline]
pub unsafe fn atg_randint(out__: *mut *mut C_tensor, high_: i64, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_randint(out__, high_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_randint_like(out__: *mut *mut C_tensor, self_: *mut C_tensor, high_: i64) {
    report(sys::atg_randint_like(out__, self_, high_, 0, 0, 0, null(), 0))
}
#[inline]
pub unsafe fn atg_randint_like_low_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, low_: i64, high_: i64) {
    report(sys::atg_randint_like_low_dtype(out__, self_, low_, high_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_randint_like_low_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, low_: i64, high_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::randint_like.low_dtype_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"low", Int(low_, 0)), (c"high", Int(high_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_randint_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, high_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::randint_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"high", Int(high_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_randint_like_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, high_: *mut C_tensor) {
    report(sys::atg_randint_like_tensor(out__, self_, high_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_randint_like_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, high_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::randint_like.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"high", Tensor(high_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_randint_low(out__: *mut *mut C_tensor, low_: i64, high_: i64, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_randint_low(out__, low_, high_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_randint_low_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, low_: i64, high_: i64, size_data: *const i64, size_len: c_int) {
    report(sys::atg_randint_low_out(out__, low_, high_, size_data, count(size_len), out_))
}
#[inline]
pub unsafe fn atg_randint_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, high_: i64, size_data: *const i64, size_len: c_int) {
    report(sys::atg_randint_out(out__, high_, size_data, count(size_len), out_))
}
#[inline]
pub unsafe fn atg_randn(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_randn(out__, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_randn_like(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_randn_like(out__, self_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_randn_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::randn_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_randn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_randn_out(out__, size_data, count(size_len), out_))
}
pub unsafe fn atg_random(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::random");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
#[inline]
pub unsafe fn atg_random_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_random_(out__, self_, null_mut()))
}
pub unsafe fn atg_random_from(out__: *mut *mut C_tensor, self_: *mut C_tensor, from_: i64, to_v: i64, to_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::random.from");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"from", Int(from_, 0)), (c"to", Int(to_v, to_null))])
}
#[inline]
pub unsafe fn atg_random_from_(out__: *mut *mut C_tensor, self_: *mut C_tensor, from_: i64, to_v: i64, to_null: i8) {
    report(sys::atg_random_from_(out__, self_, from_, unless_null(&to_v, to_null), null_mut()))
}
pub unsafe fn atg_random_from_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, from_: i64, to_v: i64, to_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::random.from_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"from", Int(from_, 0)), (c"to", Int(to_v, to_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_random_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::random.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_random_to(out__: *mut *mut C_tensor, self_: *mut C_tensor, to_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::random.to");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"to", Int(to_, 0))])
}
#[inline]
pub unsafe fn atg_random_to_(out__: *mut *mut C_tensor, self_: *mut C_tensor, to_: i64) {
    report(sys::atg_random_to_(out__, self_, to_, null_mut()))
}
pub unsafe fn atg_random_to_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, to_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::random.to_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"to", Int(to_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_randperm(out__: *mut *mut C_tensor, n_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_randperm(out__, n_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_randperm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64) {
    report(sys::atg_randperm_out(out__, n_, out_))
}
#[inline]
pub unsafe fn atg_range(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_range(out__, start_, end_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_range_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar) {
    report(sys::atg_range_step_out(out__, start_, end_, null(), out_))
}
#[inline]
pub unsafe fn atg_range_out_(out__: *mut *mut C_tensor, out_: *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar) {
    report(sys::atg_range_out(out__, start_, end_, out_))
}
#[inline]
pub unsafe fn atg_range_step(out__: *mut *mut C_tensor, start_: *mut C_scalar, end_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_range_step(out__, start_, end_, null(), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_ravel(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_ravel(out__, self_))
}
#[inline]
pub unsafe fn atg_real(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_real(out__, self_))
}
#[inline]
pub unsafe fn atg_reciprocal(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_reciprocal(out__, self_))
}
#[inline]
pub unsafe fn atg_reciprocal_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_reciprocal_(out__, self_))
}
#[inline]
pub unsafe fn atg_reciprocal_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_reciprocal_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_reflection_pad1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad1d(out__, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_reflection_pad1d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad1d_backward(out__, grad_output_, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_reflection_pad1d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad1d_backward_grad_input(out__, grad_output_, self_, padding_data, count(padding_len), grad_input_))
}
#[inline]
pub unsafe fn atg_reflection_pad1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad1d_out(out__, self_, padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_reflection_pad2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad2d(out__, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_reflection_pad2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad2d_backward(out__, grad_output_, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_reflection_pad2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad2d_backward_grad_input(out__, grad_output_, self_, padding_data, count(padding_len), grad_input_))
}
#[inline]
pub unsafe fn atg_reflection_pad2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad2d_out(out__, self_, padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_reflection_pad3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad3d(out__, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_reflection_pad3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad3d_backward(out__, grad_output_, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_reflection_pad3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad3d_backward_grad_input(out__, grad_output_, self_, padding_data, count(padding_len), grad_input_))
}
#[inline]
pub unsafe fn atg_reflection_pad3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_reflection_pad3d_out(out__, self_, padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_relu(out__, self_))
}
#[inline]
pub unsafe fn atg_relu6(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_relu6(out__, self_))
}
#[inline]
pub unsafe fn atg_relu6_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_relu6_(out__, self_))
}
#[inline]
pub unsafe fn atg_relu_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_relu_(out__, self_))
}
pub unsafe fn atg_relu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::relu.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_remainder(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_remainder_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_remainder_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_remainder_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_remainder_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_remainder_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_remainder_scalar_tensor(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_remainder_scalar_tensor(out__, self_scalar_, other_))
}
pub unsafe fn atg_remainder_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::remainder.Scalar_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Number(self_scalar_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_remainder_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_remainder(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_remainder_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_remainder_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_remainder_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_remainder_tensor_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_renorm(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_: i64, maxnorm_: *mut C_scalar) {
    report(sys::atg_renorm(out__, self_, p_, dim_, maxnorm_))
}
#[inline]
pub unsafe fn atg_renorm_(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_: i64, maxnorm_: *mut C_scalar) {
    report(sys::atg_renorm_(out__, self_, p_, dim_, maxnorm_))
}
#[inline]
pub unsafe fn atg_renorm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: *mut C_scalar, dim_: i64, maxnorm_: *mut C_scalar) {
    report(sys::atg_renorm_out(out__, self_, p_, dim_, maxnorm_, out_))
}
#[inline]
pub unsafe fn atg_repeat(out__: *mut *mut C_tensor, self_: *mut C_tensor, repeats_data: *const i64, repeats_len: c_int) {
    report(sys::atg_repeat(out__, self_, repeats_data, count(repeats_len)))
}
#[inline]
pub unsafe fn atg_repeat_interleave(out__: *mut *mut C_tensor, repeats_: *mut C_tensor, output_size_v: i64, output_size_null: i8) {
    report(sys::atg_repeat_interleave_indices(out__, repeats_, unless_null(&output_size_v, output_size_null)))
}
#[inline]
pub unsafe fn atg_repeat_interleave_self_int(out__: *mut *mut C_tensor, self_: *mut C_tensor, repeats_: i64, dim_v: i64, dim_null: i8, output_size_v: i64, output_size_null: i8) {
    report(sys::atg_repeat_interleave_self_int(out__, self_, repeats_, unless_null(&dim_v, dim_null), unless_null(&output_size_v, output_size_null)))
}
#[inline]
pub unsafe fn atg_repeat_interleave_self_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, repeats_: *mut C_tensor, dim_v: i64, dim_null: i8, output_size_v: i64, output_size_null: i8) {
    report(sys::atg_repeat_interleave(out__, self_, repeats_, unless_null(&dim_v, dim_null), unless_null(&output_size_v, output_size_null)))
}
pub unsafe fn atg_repeat_interleave_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, repeats_: *mut C_tensor, output_size_v: i64, output_size_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::repeat_interleave.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"repeats", Tensor(repeats_)), (c"output_size", Int(output_size_v, output_size_null)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_repeat_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, repeats_data: *const i64, repeats_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::repeat.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"repeats", Ints(repeats_data, repeats_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_replication_pad1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad1d(out__, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_replication_pad1d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad1d_backward(out__, grad_output_, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_replication_pad1d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad1d_backward_grad_input(out__, grad_output_, self_, padding_data, count(padding_len), grad_input_))
}
#[inline]
pub unsafe fn atg_replication_pad1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad1d_out(out__, self_, padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_replication_pad2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad2d(out__, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_replication_pad2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad2d_backward(out__, grad_output_, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_replication_pad2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad2d_backward_grad_input(out__, grad_output_, self_, padding_data, count(padding_len), grad_input_))
}
#[inline]
pub unsafe fn atg_replication_pad2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad2d_out(out__, self_, padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_replication_pad3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad3d(out__, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_replication_pad3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad3d_backward(out__, grad_output_, self_, padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_replication_pad3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad3d_backward_grad_input(out__, grad_output_, self_, padding_data, count(padding_len), grad_input_))
}
#[inline]
pub unsafe fn atg_replication_pad3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_replication_pad3d_out(out__, self_, padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_requires_grad_(out__: *mut *mut C_tensor, self_: *mut C_tensor, requires_grad_: c_int) {
    report(sys::atg_requires_grad_(out__, self_, requires_grad_ != 0))
}
#[inline]
pub unsafe fn atg_reshape(out__: *mut *mut C_tensor, self_: *mut C_tensor, shape_data: *const i64, shape_len: c_int) {
    report(sys::atg_reshape(out__, self_, shape_data, count(shape_len)))
}
#[inline]
pub unsafe fn atg_reshape_as(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_reshape_as(out__, self_, other_))
}
pub unsafe fn atg_resize(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::resize");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len))])
}
#[inline]
pub unsafe fn atg_resize_(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_resize_(out__, self_, size_data, count(size_len), 0))
}
pub unsafe fn atg_resize_as(out__: *mut *mut C_tensor, self_: *mut C_tensor, the_template_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::resize_as");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"the_template", Tensor(the_template_))])
}
#[inline]
pub unsafe fn atg_resize_as_(out__: *mut *mut C_tensor, self_: *mut C_tensor, the_template_: *mut C_tensor) {
    report(sys::atg_resize_as_(out__, self_, the_template_, 0))
}
pub unsafe fn atg_resize_as_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, the_template_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::resize_as.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"the_template", Tensor(the_template_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_resize_as_sparse(out__: *mut *mut C_tensor, self_: *mut C_tensor, the_template_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::resize_as_sparse");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"the_template", Tensor(the_template_))])
}
#[inline]
pub unsafe fn atg_resize_as_sparse_(out__: *mut *mut C_tensor, self_: *mut C_tensor, the_template_: *mut C_tensor) {
    report(sys::atg_resize_as_sparse_(out__, self_, the_template_))
}
pub unsafe fn atg_resize_as_sparse_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, the_template_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::resize_as_sparse.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"the_template", Tensor(the_template_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_resize_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::resize.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_resolve_conj(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_resolve_conj(out__, self_))
}
#[inline]
pub unsafe fn atg_resolve_neg(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_resolve_neg(out__, self_))
}
#[inline]
pub unsafe fn atg_retains_grad(self_: *mut C_tensor) -> c_int {
    returned(|result| sys::atg_retains_grad(result, self_))
}
#[inline]
pub unsafe fn atg_rms_norm(out__: *mut *mut C_tensor, input_: *mut C_tensor, normalized_shape_data: *const i64, normalized_shape_len: c_int, weight_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_rms_norm(out__, input_, normalized_shape_data, count(normalized_shape_len), weight_, unless_null(&eps_v, eps_null)))
}
#[inline]
pub unsafe fn atg_rnn_relu(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    report(sys::atg_rnn_relu(out__, out__.add(1), input_, hx_, params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0, batch_first_ != 0))
}
#[inline]
pub unsafe fn atg_rnn_relu_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor) {
    report(sys::atg_rnn_relu_cell(out__, input_, hx_, w_ih_, w_hh_, b_ih_, b_hh_))
}
#[inline]
pub unsafe fn atg_rnn_relu_data(out__: *mut *mut C_tensor, data_: *mut C_tensor, batch_sizes_: *mut C_tensor, hx_: *mut C_tensor, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int) {
    report(sys::atg_rnn_relu_data(out__, out__.add(1), data_, batch_sizes_, hx_, params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0))
}
#[inline]
pub unsafe fn atg_rnn_tanh(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int, batch_first_: c_int) {
    report(sys::atg_rnn_tanh(out__, out__.add(1), input_, hx_, params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0, batch_first_ != 0))
}
#[inline]
pub unsafe fn atg_rnn_tanh_cell(out__: *mut *mut C_tensor, input_: *mut C_tensor, hx_: *mut C_tensor, w_ih_: *mut C_tensor, w_hh_: *mut C_tensor, b_ih_: *mut C_tensor, b_hh_: *mut C_tensor) {
    report(sys::atg_rnn_tanh_cell(out__, input_, hx_, w_ih_, w_hh_, b_ih_, b_hh_))
}
#[inline]
pub unsafe fn atg_rnn_tanh_data(out__: *mut *mut C_tensor, data_: *mut C_tensor, batch_sizes_: *mut C_tensor, hx_: *mut C_tensor, params_data: *const *mut C_tensor, params_len: c_int, has_biases_: c_int, num_layers_: i64, dropout_: f64, train_: c_int, bidirectional_: c_int) {
    report(sys::atg_rnn_tanh_data(out__, out__.add(1), data_, batch_sizes_, hx_, params_data, count(params_len), has_biases_ != 0, num_layers_, dropout_, train_ != 0, bidirectional_ != 0))
}
#[inline]
pub unsafe fn atg_roll(out__: *mut *mut C_tensor, self_: *mut C_tensor, shifts_data: *const i64, shifts_len: c_int, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_roll(out__, self_, shifts_data, count(shifts_len), dims_data, count(dims_len)))
}
pub unsafe fn atg_roll_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, shifts_data: *const i64, shifts_len: c_int, dims_data: *const i64, dims_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::roll.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"shifts", Ints(shifts_data, shifts_len)), (c"dims", Ints(dims_data, dims_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_rot90(out__: *mut *mut C_tensor, self_: *mut C_tensor, k_: i64, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_rot90(out__, self_, k_, dims_data, count(dims_len)))
}
pub unsafe fn atg_rot90_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, k_: i64, dims_data: *const i64, dims_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::rot90.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"k", Int(k_, 0)), (c"dims", Ints(dims_data, dims_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_round(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_round(out__, self_))
}
#[inline]
pub unsafe fn atg_round_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_round_(out__, self_))
}
#[inline]
pub unsafe fn atg_round_decimals(out__: *mut *mut C_tensor, self_: *mut C_tensor, decimals_: i64) {
    report(sys::atg_round_decimals(out__, self_, decimals_))
}
#[inline]
pub unsafe fn atg_round_decimals_(out__: *mut *mut C_tensor, self_: *mut C_tensor, decimals_: i64) {
    report(sys::atg_round_decimals_(out__, self_, decimals_))
}
#[inline]
pub unsafe fn atg_round_decimals_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, decimals_: i64) {
    report(sys::atg_round_decimals_out(out__, self_, decimals_, out_))
}
#[inline]
pub unsafe fn atg_round_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_round_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_row_indices(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_row_indices(out__, self_))
}
#[inline]
pub unsafe fn atg_row_indices_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_row_indices_copy(out__, self_))
}
pub unsafe fn atg_row_indices_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::row_indices_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_row_stack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_row_stack(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_row_stack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_row_stack_out(out__, tensors_data, count(tensors_len), out_))
}
#[inline]
pub unsafe fn atg_rrelu(out__: *mut *mut C_tensor, self_: *mut C_tensor, training_: c_int) {
    report(sys::atg_rrelu(out__, self_, null(), null(), training_ != 0, null_mut()))
}
#[inline]
pub unsafe fn atg_rrelu_(out__: *mut *mut C_tensor, self_: *mut C_tensor, training_: c_int) {
    report(sys::atg_rrelu_(out__, self_, null(), null(), training_ != 0, null_mut()))
}
#[inline]
pub unsafe fn atg_rrelu_with_noise(out__: *mut *mut C_tensor, self_: *mut C_tensor, noise_: *mut C_tensor, training_: c_int) {
    report(sys::atg_rrelu_with_noise(out__, self_, noise_, null(), null(), training_ != 0, null_mut()))
}
#[inline]
pub unsafe fn atg_rrelu_with_noise_(out__: *mut *mut C_tensor, self_: *mut C_tensor, noise_: *mut C_tensor, training_: c_int) {
    report(sys::atg_rrelu_with_noise_(out__, self_, noise_, null(), null(), training_ != 0, null_mut()))
}
#[inline]
pub unsafe fn atg_rrelu_with_noise_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, noise_: *mut C_tensor, lower_: *mut C_scalar, upper_: *mut C_scalar, training_: c_int, self_is_result_: c_int) {
    report(sys::atg_rrelu_with_noise_backward(out__, grad_output_, self_, noise_, lower_, upper_, training_ != 0, self_is_result_ != 0))
}
pub unsafe fn atg_rrelu_with_noise_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, noise_: *mut C_tensor, lower_: *mut C_scalar, upper_: *mut C_scalar, training_: c_int, self_is_result_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::rrelu_with_noise_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"self", Tensor(self_)), (c"noise", Tensor(noise_)), (c"lower", Number(lower_)), (c"upper", Number(upper_)), (c"training", Bool(training_)), (c"self_is_result", Bool(self_is_result_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_rrelu_with_noise_functional(out__: *mut *mut C_tensor, self_: *mut C_tensor, noise_: *mut C_tensor, training_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::rrelu_with_noise_functional");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"noise", Tensor(noise_)), (c"training", Bool(training_))])
}
#[inline]
pub unsafe fn atg_rrelu_with_noise_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, noise_: *mut C_tensor, training_: c_int) {
    report(sys::atg_rrelu_with_noise_out(out__, self_, noise_, null(), null(), training_ != 0, null_mut(), out_))
}
#[inline]
pub unsafe fn atg_rsqrt(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rsqrt(out__, self_))
}
#[inline]
pub unsafe fn atg_rsqrt_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rsqrt_(out__, self_))
}
#[inline]
pub unsafe fn atg_rsqrt_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_rsqrt_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_rsub(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_rsub(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_rsub_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_rsub_scalar(out__, self_, other_, null()))
}
pub unsafe fn atg_rsub_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::rsub.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_rsub_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::rsub.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Tensor(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_scalar_tensor(out__: *mut *mut C_tensor, s_: *mut C_scalar, options_kind: c_int, options_device: c_int) {
    report(sys::atg_scalar_tensor(out__, s_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_scalar_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, s_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::scalar_tensor.out");
    OPERATOR.fill(out__, 1, &[(c"s", Number(s_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_scaled_dot_product_attention(out__: *mut *mut C_tensor, query_: *mut C_tensor, key_: *mut C_tensor, value_: *mut C_tensor, attn_mask_: *mut C_tensor, dropout_p_: f64, is_causal_: c_int, scale_v: f64, scale_null: i8, enable_gqa_: c_int) {
    report(sys::atg_scaled_dot_product_attention(out__, query_, key_, value_, attn_mask_, dropout_p_, is_causal_ != 0, unless_null(&scale_v, scale_null), enable_gqa_ != 0))
}
#[inline]
pub unsafe fn atg_scatter(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor) {
    report(sys::atg_scatter(out__, self_, dim_, index_, src_))
}
#[inline]
pub unsafe fn atg_scatter_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor) {
    report(sys::atg_scatter_(out__, self_, dim_, index_, src_))
}
#[inline]
pub unsafe fn atg_scatter_add(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor) {
    report(sys::atg_scatter_add(out__, self_, dim_, index_, src_))
}
#[inline]
pub unsafe fn atg_scatter_add_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor) {
    report(sys::atg_scatter_add_(out__, self_, dim_, index_, src_))
}
#[inline]
pub unsafe fn atg_scatter_add_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor) {
    report(sys::atg_scatter_add_out(out__, self_, dim_, index_, src_, out_))
}
#[inline]
pub unsafe fn atg_scatter_reduce(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int) {
    report(sys::atg_scatter_src_reduce(out__, self_, dim_, index_, src_, text(reduce_ptr, reduce_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_scatter_reduce_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int) {
    report(sys::atg_scatter_src_reduce_(out__, self_, dim_, index_, src_, text(reduce_ptr, reduce_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_scatter_reduce_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int) {
    report(sys::atg_scatter_src_reduce_out(out__, self_, dim_, index_, src_, text(reduce_ptr, reduce_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_scatter_src_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, src_: *mut C_tensor) {
    report(sys::atg_scatter_src_out(out__, self_, dim_, index_, src_, out_))
}
#[inline]
pub unsafe fn atg_scatter_value(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_scatter_value(out__, self_, dim_, index_, value_))
}
#[inline]
pub unsafe fn atg_scatter_value_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_scatter_value_(out__, self_, dim_, index_, value_))
}
#[inline]
pub unsafe fn atg_scatter_value_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar) {
    report(sys::atg_scatter_value_out(out__, self_, dim_, index_, value_, out_))
}
#[inline]
pub unsafe fn atg_scatter_value_reduce(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar, reduce_ptr: *const u8, reduce_len: c_int) {
    report(sys::atg_scatter_value_reduce(out__, self_, dim_, index_, value_, text(reduce_ptr, reduce_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_scatter_value_reduce_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar, reduce_ptr: *const u8, reduce_len: c_int) {
    report(sys::atg_scatter_value_reduce_(out__, self_, dim_, index_, value_, text(reduce_ptr, reduce_len).as_ptr()))
}
#[inline]
pub unsafe fn atg_scatter_value_reduce_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: *mut C_tensor, value_: *mut C_scalar, reduce_ptr: *const u8, reduce_len: c_int) {
    report(sys::atg_scatter_value_reduce_out(out__, self_, dim_, index_, value_, text(reduce_ptr, reduce_len).as_ptr(), out_))
}
#[inline]
pub unsafe fn atg_searchsorted(out__: *mut *mut C_tensor, sorted_sequence_: *mut C_tensor, self_: *mut C_tensor, out_int32_: c_int, right_: c_int, side_ptr: *const u8, side_len: c_int, sorter_: *mut C_tensor) {
    report(sys::atg_searchsorted(out__, sorted_sequence_, self_, out_int32_ != 0, right_ != 0, text(side_ptr, side_len).as_ptr(), sorter_))
}
#[inline]
pub unsafe fn atg_searchsorted_scalar(out__: *mut *mut C_tensor, sorted_sequence_: *mut C_tensor, self_scalar_: *mut C_scalar, out_int32_: c_int, right_: c_int, side_ptr: *const u8, side_len: c_int, sorter_: *mut C_tensor) {
    report(sys::atg_searchsorted_scalar(out__, sorted_sequence_, self_scalar_, out_int32_ != 0, right_ != 0, text(side_ptr, side_len).as_ptr(), sorter_))
}
#[inline]
pub unsafe fn atg_searchsorted_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, sorted_sequence_: *mut C_tensor, self_scalar_: *mut C_scalar, out_int32_: c_int, right_: c_int, side_ptr: *const u8, side_len: c_int, sorter_: *mut C_tensor) {
    report(sys::atg_searchsorted_scalar_out(out__, sorted_sequence_, self_scalar_, out_int32_ != 0, right_ != 0, text(side_ptr, side_len).as_ptr(), sorter_, out_))
}
#[inline]
pub unsafe fn atg_searchsorted_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, sorted_sequence_: *mut C_tensor, self_: *mut C_tensor, out_int32_: c_int, right_: c_int, side_ptr: *const u8, side_len: c_int, sorter_: *mut C_tensor) {
    report(sys::atg_searchsorted_tensor_out(out__, sorted_sequence_, self_, out_int32_ != 0, right_ != 0, text(side_ptr, side_len).as_ptr(), sorter_, out_))
}
#[inline]
pub unsafe fn atg_segment_reduce(out__: *mut *mut C_tensor, data_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, lengths_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, axis_: i64, unsafe_: c_int, initial_: *mut C_scalar) {
    report(sys::atg_segment_reduce(out__, data_, text(reduce_ptr, reduce_len).as_ptr(), lengths_, indices_, offsets_, axis_, unsafe_ != 0, initial_))
}
pub unsafe fn atg_segment_reduce_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, data_: *mut C_tensor, reduce_ptr: *const u8, reduce_len: c_int, lengths_: *mut C_tensor, indices_: *mut C_tensor, offsets_: *mut C_tensor, axis_: i64, unsafe_: c_int, initial_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::segment_reduce.out");
    OPERATOR.fill(out__, 1, &[(c"data", Tensor(data_)), (c"reduce", Text(reduce_ptr, reduce_len)), (c"lengths", Tensor(lengths_)), (c"indices", Tensor(indices_)), (c"offsets", Tensor(offsets_)), (c"axis", Int(axis_, 0)), (c"unsafe", Bool(unsafe_)), (c"initial", Number(initial_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_select(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: i64) {
    report(sys::atg_select(out__, self_, dim_, index_))
}
#[inline]
pub unsafe fn atg_select_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, dim_: i64, index_: i64) {
    report(sys::atg_select_backward(out__, grad_output_, input_sizes_data, count(input_sizes_len), dim_, index_))
}
pub unsafe fn atg_select_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, dim_: i64, index_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::select_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"input_sizes", Ints(input_sizes_data, input_sizes_len)), (c"dim", Int(dim_, 0)), (c"index", Int(index_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_select_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: i64) {
    report(sys::atg_select_copy(out__, self_, dim_, index_))
}
pub unsafe fn atg_select_copy_int_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, index_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::select_copy.int_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"index", Int(index_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_select_scatter(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, dim_: i64, index_: i64) {
    report(sys::atg_select_scatter(out__, self_, src_, dim_, index_))
}
pub unsafe fn atg_select_scatter_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, dim_: i64, index_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::select_scatter.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"src", Tensor(src_)), (c"dim", Int(dim_, 0)), (c"index", Int(index_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_selu(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_selu(out__, self_))
}
#[inline]
pub unsafe fn atg_selu_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_selu_(out__, self_))
}
pub unsafe fn atg_set(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::set");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
#[inline]
pub unsafe fn atg_set_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_set_(out__, self_))
}
#[inline]
pub unsafe fn atg_set_data(self_: *mut C_tensor, new_data_: *mut C_tensor) {
    report(sys::atg_set_data(self_, new_data_))
}
pub unsafe fn atg_set_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::set.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
pub use crate::methods::atg_set_requires_grad;
pub unsafe fn atg_set_source_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::set.source_Tensor");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"source", Tensor(source_))])
}
#[inline]
pub unsafe fn atg_set_source_tensor_(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_: *mut C_tensor) {
    report(sys::atg_set_source_tensor_(out__, self_, source_))
}
pub unsafe fn atg_set_source_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, source_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::set.source_Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"source", Tensor(source_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_set_source_tensor_storage_offset_(out__: *mut *mut C_tensor, self_: *mut C_tensor, source_: *mut C_tensor, storage_offset_: i64, size_data: *const i64, size_len: c_int, stride_data: *const i64, stride_len: c_int) {
    report(sys::atg_set_source_tensor_storage_offset_(out__, self_, source_, storage_offset_, size_data, count(size_len), stride_data, count(stride_len)))
}
#[inline]
pub unsafe fn atg_sgn(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sgn(out__, self_))
}
#[inline]
pub unsafe fn atg_sgn_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sgn_(out__, self_))
}
#[inline]
pub unsafe fn atg_sgn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sgn_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_sigmoid(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sigmoid(out__, self_))
}
#[inline]
pub unsafe fn atg_sigmoid_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sigmoid_(out__, self_))
}
#[inline]
pub unsafe fn atg_sigmoid_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor) {
    report(sys::atg_sigmoid_backward(out__, grad_output_, output_))
}
#[inline]
pub unsafe fn atg_sigmoid_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor) {
    report(sys::atg_sigmoid_backward_grad_input(out__, grad_output_, output_, grad_input_))
}
#[inline]
pub unsafe fn atg_sigmoid_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sigmoid_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_sign(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sign(out__, self_))
}
#[inline]
pub unsafe fn atg_sign_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sign_(out__, self_))
}
#[inline]
pub unsafe fn atg_sign_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sign_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_signbit(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_signbit(out__, self_))
}
#[inline]
pub unsafe fn atg_signbit_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_signbit_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_silu(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_silu(out__, self_))
}
#[inline]
pub unsafe fn atg_silu_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_silu_(out__, self_))
}
#[inline]
pub unsafe fn atg_silu_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_silu_backward(out__, grad_output_, self_))
}
#[inline]
pub unsafe fn atg_silu_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_silu_backward_grad_input(out__, grad_output_, self_, grad_input_))
}
#[inline]
pub unsafe fn atg_silu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_silu_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_sin(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sin(out__, self_))
}
#[inline]
pub unsafe fn atg_sin_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sin_(out__, self_))
}
#[inline]
pub unsafe fn atg_sin_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sin_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_sinc(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sinc(out__, self_))
}
#[inline]
pub unsafe fn atg_sinc_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sinc_(out__, self_))
}
#[inline]
pub unsafe fn atg_sinc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sinc_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_sinh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sinh(out__, self_))
}
#[inline]
pub unsafe fn atg_sinh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sinh_(out__, self_))
}
#[inline]
pub unsafe fn atg_sinh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sinh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_slice(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_v: i64, start_null: i8, end_v: i64, end_null: i8, step_: i64) {
    report(sys::atg_slice(out__, self_, dim_, unless_null(&start_v, start_null), unless_null(&end_v, end_null), step_))
}
#[inline]
pub unsafe fn atg_slice_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, dim_: i64, start_: i64, end_: i64, step_: i64) {
    report(sys::atg_slice_backward(out__, grad_output_, input_sizes_data, count(input_sizes_len), dim_, start_, end_, step_))
}
pub unsafe fn atg_slice_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_output_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, dim_: i64, start_: i64, end_: i64, step_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::slice_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_output", Tensor(grad_output_)), (c"input_sizes", Ints(input_sizes_data, input_sizes_len)), (c"dim", Int(dim_, 0)), (c"start", Int(start_, 0)), (c"end", Int(end_, 0)), (c"step", Int(step_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_slice_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_v: i64, start_null: i8, end_v: i64, end_null: i8, step_: i64) {
    report(sys::atg_slice_copy(out__, self_, dim_, unless_null(&start_v, start_null), unless_null(&end_v, end_null), step_))
}
pub unsafe fn atg_slice_copy_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, start_v: i64, start_null: i8, end_v: i64, end_null: i8, step_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::slice_copy.Tensor_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"start", Int(start_v, start_null)), (c"end", Int(end_v, end_null)), (c"step", Int(step_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_slice_inverse(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, dim_: i64, start_v: i64, start_null: i8, end_v: i64, end_null: i8, step_: i64) {
    report(sys::atg_slice_inverse(out__, self_, src_, dim_, unless_null(&start_v, start_null), unless_null(&end_v, end_null), step_))
}
#[inline]
pub unsafe fn atg_slice_scatter(out__: *mut *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, dim_: i64, start_v: i64, start_null: i8, end_v: i64, end_null: i8, step_: i64) {
    report(sys::atg_slice_scatter(out__, self_, src_, dim_, unless_null(&start_v, start_null), unless_null(&end_v, end_null), step_))
}
pub unsafe fn atg_slice_scatter_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, src_: *mut C_tensor, dim_: i64, start_v: i64, start_null: i8, end_v: i64, end_null: i8, step_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::slice_scatter.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"src", Tensor(src_)), (c"dim", Int(dim_, 0)), (c"start", Int(start_v, start_null)), (c"end", Int(end_v, end_null)), (c"step", Int(step_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_slogdet(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_slogdet(out__, out__.add(1), self_))
}
#[inline]
pub unsafe fn atg_slogdet_out(out__: *mut *mut C_tensor, sign_: *mut C_tensor, logabsdet_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_slogdet_out(out__, out__.add(1), self_, sign_, logabsdet_))
}
#[inline]
pub unsafe fn atg_slow_conv3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_slow_conv3d(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len)))
}
#[inline]
pub unsafe fn atg_slow_conv3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int) {
    report(sys::atg_slow_conv3d_out(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), out_))
}
#[inline]
pub unsafe fn atg_slow_conv_dilated2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_slow_conv_dilated2d(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len)))
}
pub unsafe fn atg_slow_conv_dilated2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::slow_conv_dilated2d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_slow_conv_dilated3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_slow_conv_dilated3d(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), dilation_data, count(dilation_len)))
}
pub unsafe fn atg_slow_conv_dilated3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::slow_conv_dilated3d.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"weight", Tensor(weight_)), (c"kernel_size", Ints(kernel_size_data, kernel_size_len)), (c"bias", Tensor(bias_)), (c"stride", Ints(stride_data, stride_len)), (c"padding", Ints(padding_data, padding_len)), (c"dilation", Ints(dilation_data, dilation_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_slow_conv_transpose2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_slow_conv_transpose2d(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), dilation_data, count(dilation_len)))
}
#[inline]
pub unsafe fn atg_slow_conv_transpose2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_slow_conv_transpose2d_out(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), dilation_data, count(dilation_len), out_))
}
#[inline]
pub unsafe fn atg_slow_conv_transpose3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_slow_conv_transpose3d(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), dilation_data, count(dilation_len)))
}
#[inline]
pub unsafe fn atg_slow_conv_transpose3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, weight_: *mut C_tensor, kernel_size_data: *const i64, kernel_size_len: c_int, bias_: *mut C_tensor, stride_data: *const i64, stride_len: c_int, padding_data: *const i64, padding_len: c_int, output_padding_data: *const i64, output_padding_len: c_int, dilation_data: *const i64, dilation_len: c_int) {
    report(sys::atg_slow_conv_transpose3d_out(out__, self_, weight_, kernel_size_data, count(kernel_size_len), bias_, stride_data, count(stride_len), padding_data, count(padding_len), output_padding_data, count(output_padding_len), dilation_data, count(dilation_len), out_))
}
#[inline]
pub unsafe fn atg_smm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_smm(out__, self_, mat2_))
}
#[inline]
pub unsafe fn atg_smooth_l1_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, beta_: f64) {
    report(sys::atg_smooth_l1_loss(out__, self_, target_, reduction_, beta_))
}
#[inline]
pub unsafe fn atg_smooth_l1_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, beta_: f64) {
    report(sys::atg_smooth_l1_loss_backward(out__, grad_output_, self_, target_, reduction_, beta_))
}
#[inline]
pub unsafe fn atg_smooth_l1_loss_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, beta_: f64) {
    report(sys::atg_smooth_l1_loss_backward_grad_input(out__, grad_output_, self_, target_, reduction_, beta_, grad_input_))
}
#[inline]
pub unsafe fn atg_smooth_l1_loss_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64, beta_: f64) {
    report(sys::atg_smooth_l1_loss_out(out__, self_, target_, reduction_, beta_, out_))
}
#[inline]
pub unsafe fn atg_soft_margin_loss(out__: *mut *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_soft_margin_loss(out__, self_, target_, reduction_))
}
#[inline]
pub unsafe fn atg_soft_margin_loss_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_soft_margin_loss_backward(out__, grad_output_, self_, target_, reduction_))
}
#[inline]
pub unsafe fn atg_soft_margin_loss_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_soft_margin_loss_backward_grad_input(out__, grad_output_, self_, target_, reduction_, grad_input_))
}
#[inline]
pub unsafe fn atg_soft_margin_loss_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, target_: *mut C_tensor, reduction_: i64) {
    report(sys::atg_soft_margin_loss_out(out__, self_, target_, reduction_, out_))
}
#[inline]
pub unsafe fn atg_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_softmax(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_softmax_int_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_softmax_int_out(out__, self_, dim_, dtype(dtype_), out_))
}
#[inline]
pub unsafe fn atg_softplus(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_softplus(out__, self_, null(), null()))
}
#[inline]
pub unsafe fn atg_softplus_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, beta_: *mut C_scalar, threshold_: *mut C_scalar) {
    report(sys::atg_softplus_backward(out__, grad_output_, self_, beta_, threshold_))
}
#[inline]
pub unsafe fn atg_softplus_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, beta_: *mut C_scalar, threshold_: *mut C_scalar) {
    report(sys::atg_softplus_backward_grad_input(out__, grad_output_, self_, beta_, threshold_, grad_input_))
}
#[inline]
pub unsafe fn atg_softplus_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_softplus_out(out__, self_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_softshrink(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_softshrink(out__, self_, null()))
}
#[inline]
pub unsafe fn atg_softshrink_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, lambd_: *mut C_scalar) {
    report(sys::atg_softshrink_backward(out__, grad_output_, self_, lambd_))
}
#[inline]
pub unsafe fn atg_softshrink_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, lambd_: *mut C_scalar) {
    report(sys::atg_softshrink_backward_grad_input(out__, grad_output_, self_, lambd_, grad_input_))
}
#[inline]
pub unsafe fn atg_softshrink_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_softshrink_out(out__, self_, null(), out_))
}
#[inline]
pub unsafe fn atg_sort(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, descending_: c_int) {
    report(sys::atg_sort(out__, out__.add(1), self_, dim_, descending_ != 0))
}
#[inline]
pub unsafe fn atg_sort_stable(out__: *mut *mut C_tensor, self_: *mut C_tensor, stable_: c_int, dim_: i64, descending_: c_int) {
    report(sys::atg_sort_stable(out__, out__.add(1), self_, &(stable_ != 0), dim_, descending_ != 0))
}
#[inline]
pub unsafe fn atg_sort_values(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, descending_: c_int) {
    report(sys::atg_sort_values(out__, out__.add(1), self_, dim_, descending_ != 0, values_, indices_))
}
#[inline]
pub unsafe fn atg_sort_values_stable(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, stable_: c_int, dim_: i64, descending_: c_int) {
    report(sys::atg_sort_values_stable(out__, out__.add(1), self_, &(stable_ != 0), dim_, descending_ != 0, values_, indices_))
}
#[inline]
pub unsafe fn atg_sparse_bsc_tensor(out__: *mut *mut C_tensor, ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_bsc_tensor_ccol_row_value(out__, ccol_indices_, row_indices_, values_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_bsc_tensor_ccol_row_value_size(out__: *mut *mut C_tensor, ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_bsc_tensor(out__, ccol_indices_, row_indices_, values_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_bsr_tensor(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_bsr_tensor_crow_col_value(out__, crow_indices_, col_indices_, values_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_bsr_tensor_crow_col_value_size(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_bsr_tensor(out__, crow_indices_, col_indices_, values_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_compressed_tensor(out__: *mut *mut C_tensor, compressed_indices_: *mut C_tensor, plain_indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_compressed_tensor_comp_plain_value(out__, compressed_indices_, plain_indices_, values_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_compressed_tensor_comp_plain_value_size(out__: *mut *mut C_tensor, compressed_indices_: *mut C_tensor, plain_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_compressed_tensor(out__, compressed_indices_, plain_indices_, values_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_coo_tensor(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_coo_tensor_empty(out__, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_coo_tensor_indices(out__: *mut *mut C_tensor, indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int, is_coalesced_: c_int) {
    report(sys::atg_sparse_coo_tensor_indices(out__, indices_, values_, dtype(options_kind), 0, device(options_device), null(), &(is_coalesced_ != 0)))
}
#[inline]
pub unsafe fn atg_sparse_coo_tensor_indices_size(out__: *mut *mut C_tensor, indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int, is_coalesced_: c_int) {
    report(sys::atg_sparse_coo_tensor(out__, indices_, values_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null(), &(is_coalesced_ != 0)))
}
pub unsafe fn atg_sparse_coo_tensor_size_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::sparse_coo_tensor.size_out");
    OPERATOR.fill(out__, 1, &[(c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_sparse_csc_tensor(out__: *mut *mut C_tensor, ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_csc_tensor_ccol_row_value(out__, ccol_indices_, row_indices_, values_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_csc_tensor_ccol_row_value_size(out__: *mut *mut C_tensor, ccol_indices_: *mut C_tensor, row_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_csc_tensor(out__, ccol_indices_, row_indices_, values_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_csr_tensor(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_csr_tensor_crow_col_value(out__, crow_indices_, col_indices_, values_, dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_csr_tensor_crow_col_value_size(out__: *mut *mut C_tensor, crow_indices_: *mut C_tensor, col_indices_: *mut C_tensor, values_: *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_sparse_csr_tensor(out__, crow_indices_, col_indices_, values_, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_sparse_dim(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_sparse_dim(result, self_))
}
#[inline]
pub unsafe fn atg_sparse_mask(out__: *mut *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor) {
    report(sys::atg_sparse_mask(out__, self_, mask_))
}
pub unsafe fn atg_sparse_mask_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mask_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::sparse_mask.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"mask", Tensor(mask_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_sparse_resize(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, sparse_dim_: i64, dense_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::sparse_resize");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0))])
}
#[inline]
pub unsafe fn atg_sparse_resize_(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, sparse_dim_: i64, dense_dim_: i64) {
    report(sys::atg_sparse_resize_(out__, self_, size_data, count(size_len), sparse_dim_, dense_dim_))
}
pub unsafe fn atg_sparse_resize_and_clear(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, sparse_dim_: i64, dense_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::sparse_resize_and_clear");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0))])
}
#[inline]
pub unsafe fn atg_sparse_resize_and_clear_(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, sparse_dim_: i64, dense_dim_: i64) {
    report(sys::atg_sparse_resize_and_clear_(out__, self_, size_data, count(size_len), sparse_dim_, dense_dim_))
}
pub unsafe fn atg_sparse_resize_and_clear_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, sparse_dim_: i64, dense_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::sparse_resize_and_clear.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_sparse_resize_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int, sparse_dim_: i64, dense_dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::sparse_resize.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"sparse_dim", Int(sparse_dim_, 0)), (c"dense_dim", Int(dense_dim_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_sparse_sampled_addmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_sparse_sampled_addmm(out__, self_, mat1_, mat2_, null(), null()))
}
#[inline]
pub unsafe fn atg_sparse_sampled_addmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_sparse_sampled_addmm_out(out__, self_, mat1_, mat2_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_special_airy_ai(out__: *mut *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_airy_ai(out__, x_))
}
#[inline]
pub unsafe fn atg_special_airy_ai_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_airy_ai_out(out__, x_, out_))
}
#[inline]
pub unsafe fn atg_special_bessel_j0(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_j0(out__, self_))
}
#[inline]
pub unsafe fn atg_special_bessel_j0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_j0_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_bessel_j1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_j1(out__, self_))
}
#[inline]
pub unsafe fn atg_special_bessel_j1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_j1_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_bessel_y0(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_y0(out__, self_))
}
#[inline]
pub unsafe fn atg_special_bessel_y0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_y0_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_bessel_y1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_y1(out__, self_))
}
#[inline]
pub unsafe fn atg_special_bessel_y1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_bessel_y1_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_t(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_t(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_t_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_t_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_t_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_t_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_t_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_t_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_t_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_t_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_t_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_t_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_u(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_u(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_u_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_u_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_u_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_u_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_u_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_u_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_u_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_u_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_u_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_u_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_v(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_v(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_v_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_v_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_v_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_v_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_v_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_v_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_v_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_v_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_v_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_v_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_w(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_w(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_w_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_w_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_w_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_chebyshev_polynomial_w_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_w_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_w_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_w_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_w_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_chebyshev_polynomial_w_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_chebyshev_polynomial_w_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_digamma(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_digamma(out__, self_))
}
#[inline]
pub unsafe fn atg_special_digamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_digamma_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_entr(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_entr(out__, self_))
}
#[inline]
pub unsafe fn atg_special_entr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_entr_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_erf(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erf(out__, self_))
}
#[inline]
pub unsafe fn atg_special_erf_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erf_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_erfc(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erfc(out__, self_))
}
#[inline]
pub unsafe fn atg_special_erfc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erfc_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_erfcx(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erfcx(out__, self_))
}
#[inline]
pub unsafe fn atg_special_erfcx_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erfcx_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_erfinv(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erfinv(out__, self_))
}
#[inline]
pub unsafe fn atg_special_erfinv_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_erfinv_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_exp2(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_exp2(out__, self_))
}
#[inline]
pub unsafe fn atg_special_exp2_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_exp2_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_expit(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_expit(out__, self_))
}
#[inline]
pub unsafe fn atg_special_expit_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_expit_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_expm1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_expm1(out__, self_))
}
#[inline]
pub unsafe fn atg_special_expm1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_expm1_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_gammainc(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_gammainc(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_gammainc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_gammainc_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_gammaincc(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_gammaincc(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_gammaincc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_gammaincc_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_gammaln(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_gammaln(out__, self_))
}
#[inline]
pub unsafe fn atg_special_gammaln_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_gammaln_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_h(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_h(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_h_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_hermite_polynomial_h_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_h_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_hermite_polynomial_h_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_h_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_h_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_h_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_h_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_h_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_h_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_he(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_he(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_he_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_hermite_polynomial_he_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_he_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_hermite_polynomial_he_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_he_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_he_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_he_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_he_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_hermite_polynomial_he_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_hermite_polynomial_he_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_i0(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i0(out__, self_))
}
#[inline]
pub unsafe fn atg_special_i0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i0_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_i0e(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i0e(out__, self_))
}
#[inline]
pub unsafe fn atg_special_i0e_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i0e_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_i1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i1(out__, self_))
}
#[inline]
pub unsafe fn atg_special_i1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i1_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_i1e(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i1e(out__, self_))
}
#[inline]
pub unsafe fn atg_special_i1e_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_i1e_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_laguerre_polynomial_l(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_laguerre_polynomial_l(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_laguerre_polynomial_l_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_laguerre_polynomial_l_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_laguerre_polynomial_l_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_laguerre_polynomial_l_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_laguerre_polynomial_l_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_laguerre_polynomial_l_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_laguerre_polynomial_l_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_laguerre_polynomial_l_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_laguerre_polynomial_l_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_laguerre_polynomial_l_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_legendre_polynomial_p(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_legendre_polynomial_p(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_legendre_polynomial_p_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_legendre_polynomial_p_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_legendre_polynomial_p_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_legendre_polynomial_p_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_legendre_polynomial_p_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_legendre_polynomial_p_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_legendre_polynomial_p_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_legendre_polynomial_p_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_legendre_polynomial_p_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_legendre_polynomial_p_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_log1p(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_log1p(out__, self_))
}
#[inline]
pub unsafe fn atg_special_log1p_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_log1p_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_log_ndtr(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_log_ndtr(out__, self_))
}
#[inline]
pub unsafe fn atg_special_log_ndtr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_log_ndtr_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_log_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_special_log_softmax(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_special_logit(out__: *mut *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_special_logit(out__, self_, unless_null(&eps_v, eps_null)))
}
#[inline]
pub unsafe fn atg_special_logit_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, eps_v: f64, eps_null: i8) {
    report(sys::atg_special_logit_out(out__, self_, unless_null(&eps_v, eps_null), out_))
}
#[inline]
pub unsafe fn atg_special_logsumexp(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_special_logsumexp(out__, self_, dim_data, count(dim_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_special_logsumexp_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int) {
    report(sys::atg_special_logsumexp_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_i0(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_i0(out__, self_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_i0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_i0_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_i1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_i1(out__, self_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_i1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_i1_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_k0(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_k0(out__, self_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_k0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_k0_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_k1(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_k1(out__, self_))
}
#[inline]
pub unsafe fn atg_special_modified_bessel_k1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_modified_bessel_k1_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_multigammaln(out__: *mut *mut C_tensor, self_: *mut C_tensor, p_: i64) {
    report(sys::atg_special_multigammaln(out__, self_, p_))
}
#[inline]
pub unsafe fn atg_special_multigammaln_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, p_: i64) {
    report(sys::atg_special_multigammaln_out(out__, self_, p_, out_))
}
#[inline]
pub unsafe fn atg_special_ndtr(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_ndtr(out__, self_))
}
#[inline]
pub unsafe fn atg_special_ndtr_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_ndtr_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_ndtri(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_ndtri(out__, self_))
}
#[inline]
pub unsafe fn atg_special_ndtri_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_ndtri_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_polygamma(out__: *mut *mut C_tensor, n_: i64, self_: *mut C_tensor) {
    report(sys::atg_special_polygamma(out__, n_, self_))
}
#[inline]
pub unsafe fn atg_special_polygamma_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, n_: i64, self_: *mut C_tensor) {
    report(sys::atg_special_polygamma_out(out__, n_, self_, out_))
}
#[inline]
pub unsafe fn atg_special_psi(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_psi(out__, self_))
}
#[inline]
pub unsafe fn atg_special_psi_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_psi_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_round(out__: *mut *mut C_tensor, self_: *mut C_tensor, decimals_: i64) {
    report(sys::atg_special_round(out__, self_, decimals_))
}
#[inline]
pub unsafe fn atg_special_round_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, decimals_: i64) {
    report(sys::atg_special_round_out(out__, self_, decimals_, out_))
}
#[inline]
pub unsafe fn atg_special_scaled_modified_bessel_k0(out__: *mut *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_scaled_modified_bessel_k0(out__, x_))
}
#[inline]
pub unsafe fn atg_special_scaled_modified_bessel_k0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_scaled_modified_bessel_k0_out(out__, x_, out_))
}
#[inline]
pub unsafe fn atg_special_scaled_modified_bessel_k1(out__: *mut *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_scaled_modified_bessel_k1(out__, x_))
}
#[inline]
pub unsafe fn atg_special_scaled_modified_bessel_k1_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_scaled_modified_bessel_k1_out(out__, x_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_t(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_t(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_t_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_t_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_t_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_t_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_t_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_t_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_t_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_t_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_u(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_u(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_u_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_u_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_u_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_u_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_u_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_u_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_u_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_u_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_v(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_v(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_v_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_v_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_v_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_v_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_v_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_v_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_v_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_v_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_w(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_w(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_w_n_scalar(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_w_n_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_scalar) {
    report(sys::atg_special_shifted_chebyshev_polynomial_w_n_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_w_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_w_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_w_x_scalar(out__: *mut *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_w_x_scalar(out__, x_, n_))
}
#[inline]
pub unsafe fn atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_scalar, n_: *mut C_tensor) {
    report(sys::atg_special_shifted_chebyshev_polynomial_w_x_scalar_out(out__, x_, n_, out_))
}
#[inline]
pub unsafe fn atg_special_sinc(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_sinc(out__, self_))
}
#[inline]
pub unsafe fn atg_special_sinc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_special_sinc_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_special_softmax(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, dtype_: c_int) {
    report(sys::atg_special_softmax(out__, self_, dim_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_special_spherical_bessel_j0(out__: *mut *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_spherical_bessel_j0(out__, x_))
}
#[inline]
pub unsafe fn atg_special_spherical_bessel_j0_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, x_: *mut C_tensor) {
    report(sys::atg_special_spherical_bessel_j0_out(out__, x_, out_))
}
#[inline]
pub unsafe fn atg_special_xlog1py(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_xlog1py(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_xlog1py_other_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_special_xlog1py_other_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_xlog1py_other_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_special_xlog1py_other_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_xlog1py_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_xlog1py_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_xlog1py_self_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_special_xlog1py_self_scalar(out__, self_scalar_, other_))
}
#[inline]
pub unsafe fn atg_special_xlog1py_self_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_special_xlog1py_self_scalar_out(out__, self_scalar_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_xlogy(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_xlogy(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_xlogy_other_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_special_xlogy_other_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_xlogy_other_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_special_xlogy_other_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_xlogy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_xlogy_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_xlogy_self_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_special_xlogy_self_scalar(out__, self_scalar_, other_))
}
#[inline]
pub unsafe fn atg_special_xlogy_self_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_special_xlogy_self_scalar_out(out__, self_scalar_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_zeta(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_zeta(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_zeta_other_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_special_zeta_other_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_special_zeta_other_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_special_zeta_other_scalar_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_zeta_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_special_zeta_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_special_zeta_self_scalar(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_special_zeta_self_scalar(out__, self_scalar_, other_))
}
#[inline]
pub unsafe fn atg_special_zeta_self_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_special_zeta_self_scalar_out(out__, self_scalar_, other_, out_))
}
#[inline]
pub unsafe fn atg_split(self_: *mut C_tensor, split_size_: i64, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_split(result, self_, split_size_, dim_))
}
#[inline]
pub unsafe fn atg_split_copy(self_: *mut C_tensor, split_size_: i64, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_split_copy(result, self_, split_size_, dim_))
}
#[inline]
pub unsafe fn atg_split_copy_tensor_out(out_data: *const *mut C_tensor, out_len: c_int, self_: *mut C_tensor, split_size_: i64, dim_: i64) {
    report(sys::atg_split_copy_tensor_out(self_, split_size_, dim_, out_data, count(out_len)))
}
#[inline]
pub unsafe fn atg_split_sizes(self_: *mut C_tensor, split_size_data: *const i64, split_size_len: c_int, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_split_sizes(result, self_, split_size_data, count(split_size_len), dim_))
}
#[inline]
pub unsafe fn atg_split_with_sizes(self_: *mut C_tensor, split_sizes_data: *const i64, split_sizes_len: c_int, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_split_with_sizes(result, self_, split_sizes_data, count(split_sizes_len), dim_))
}
#[inline]
pub unsafe fn atg_split_with_sizes_copy(self_: *mut C_tensor, split_sizes_data: *const i64, split_sizes_len: c_int, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_split_with_sizes_copy(result, self_, split_sizes_data, count(split_sizes_len), dim_))
}
#[inline]
pub unsafe fn atg_split_with_sizes_copy_out(out_data: *const *mut C_tensor, out_len: c_int, self_: *mut C_tensor, split_sizes_data: *const i64, split_sizes_len: c_int, dim_: i64) {
    report(sys::atg_split_with_sizes_copy_out(self_, split_sizes_data, count(split_sizes_len), dim_, out_data, count(out_len)))
}
#[inline]
pub unsafe fn atg_sqrt(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sqrt(out__, self_))
}
#[inline]
pub unsafe fn atg_sqrt_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sqrt_(out__, self_))
}
#[inline]
pub unsafe fn atg_sqrt_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_sqrt_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_square(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_square(out__, self_))
}
#[inline]
pub unsafe fn atg_square_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_square_(out__, self_))
}
#[inline]
pub unsafe fn atg_square_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_square_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_squeeze(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_squeeze(out__, self_))
}
#[inline]
pub unsafe fn atg_squeeze_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_squeeze_(out__, self_))
}
#[inline]
pub unsafe fn atg_squeeze_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_squeeze_copy(out__, self_))
}
#[inline]
pub unsafe fn atg_squeeze_copy_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_squeeze_copy_dim(out__, self_, dim_))
}
pub unsafe fn atg_squeeze_copy_dim_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::squeeze_copy.dim_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_squeeze_copy_dims(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    report(sys::atg_squeeze_copy_dims(out__, self_, dim_data, count(dim_len)))
}
pub unsafe fn atg_squeeze_copy_dims_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::squeeze_copy.dims_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_squeeze_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::squeeze_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_squeeze_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_squeeze_dim(out__, self_, dim_))
}
#[inline]
pub unsafe fn atg_squeeze_dim_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_squeeze_dim_(out__, self_, dim_))
}
#[inline]
pub unsafe fn atg_squeeze_dims(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    report(sys::atg_squeeze_dims(out__, self_, dim_data, count(dim_len)))
}
#[inline]
pub unsafe fn atg_squeeze_dims_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int) {
    report(sys::atg_squeeze_dims_(out__, self_, dim_data, count(dim_len)))
}
#[inline]
pub unsafe fn atg_sspaddmm(out__: *mut *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_sspaddmm(out__, self_, mat1_, mat2_, null(), null()))
}
#[inline]
pub unsafe fn atg_sspaddmm_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, mat1_: *mut C_tensor, mat2_: *mut C_tensor) {
    report(sys::atg_sspaddmm_out(out__, self_, mat1_, mat2_, null(), null(), out_))
}
#[inline]
pub unsafe fn atg_stack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_stack(out__, tensors_data, count(tensors_len), dim_))
}
#[inline]
pub unsafe fn atg_stack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int, dim_: i64) {
    report(sys::atg_stack_out(out__, tensors_data, count(tensors_len), dim_, out_))
}
#[inline]
pub unsafe fn atg_std(out__: *mut *mut C_tensor, self_: *mut C_tensor, unbiased_: c_int) {
    report(sys::atg_std(out__, self_, unbiased_ != 0))
}
#[inline]
pub unsafe fn atg_std_correction(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    report(sys::atg_std_correction(out__, self_, dim_data, count(dim_len), correction_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_std_correction_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    report(sys::atg_std_correction_out(out__, self_, dim_data, count(dim_len), correction_, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_std_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, unbiased_: c_int, keepdim_: c_int) {
    report(sys::atg_std_dim(out__, self_, dim_data, count(dim_len), unbiased_ != 0, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_std_mean(out__: *mut *mut C_tensor, self_: *mut C_tensor, unbiased_: c_int) {
    report(sys::atg_std_mean(out__, out__.add(1), self_, unbiased_ != 0))
}
#[inline]
pub unsafe fn atg_std_mean_correction(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    report(sys::atg_std_mean_correction(out__, out__.add(1), self_, dim_data, count(dim_len), correction_, keepdim_ != 0))
}
pub unsafe fn atg_std_mean_correction_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::std_mean.correction_out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"correction", Number(correction_)), (c"keepdim", Bool(keepdim_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_std_mean_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, unbiased_: c_int, keepdim_: c_int) {
    report(sys::atg_std_mean_dim(out__, out__.add(1), self_, dim_data, count(dim_len), unbiased_ != 0, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_std_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, unbiased_: c_int, keepdim_: c_int) {
    report(sys::atg_std_dim_out(out__, self_, dim_data, count(dim_len), unbiased_ != 0, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_stft(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_fft_: i64, hop_length_v: i64, hop_length_null: i8, win_length_v: i64, win_length_null: i8, window_: *mut C_tensor, normalized_: c_int, onesided_: c_int, return_complex_: c_int, align_to_window_: c_int) {
    report(sys::atg_stft(out__, self_, n_fft_, unless_null(&hop_length_v, hop_length_null), unless_null(&win_length_v, win_length_null), window_, normalized_ != 0, &(onesided_ != 0), &(return_complex_ != 0), &(align_to_window_ != 0)))
}
#[inline]
pub unsafe fn atg_stft_center(out__: *mut *mut C_tensor, self_: *mut C_tensor, n_fft_: i64, hop_length_v: i64, hop_length_null: i8, win_length_v: i64, win_length_null: i8, window_: *mut C_tensor, center_: c_int, pad_mode_ptr: *const u8, pad_mode_len: c_int, normalized_: c_int, onesided_: c_int, return_complex_: c_int, align_to_window_: c_int) {
    report(sys::atg_stft_center(out__, self_, n_fft_, unless_null(&hop_length_v, hop_length_null), unless_null(&win_length_v, win_length_null), window_, center_ != 0, text(pad_mode_ptr, pad_mode_len).as_ptr(), normalized_ != 0, &(onesided_ != 0), &(return_complex_ != 0), &(align_to_window_ != 0)))
}
#[inline]
pub unsafe fn atg_storage_offset(self_: *mut C_tensor) -> i64 {
    returned(|result| sys::atg_storage_offset(result, self_))
}
#[inline]
pub unsafe fn atg_sub(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_sub(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_sub_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_sub_(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_sub_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_sub_out(out__, self_, other_, null(), out_))
}
#[inline]
pub unsafe fn atg_sub_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_sub_scalar(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_sub_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_sub_scalar_(out__, self_, other_, null()))
}
pub unsafe fn atg_sub_scalar_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    static OPERATOR: Operator = Operator::new(c"aten::sub.Scalar_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"other", Number(other_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_subtract(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_subtract(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_subtract_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_subtract_(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_subtract_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_subtract_out(out__, self_, other_, null(), out_))
}
#[inline]
pub unsafe fn atg_subtract_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_subtract_scalar(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_subtract_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_subtract_scalar_(out__, self_, other_, null()))
}
#[inline]
pub unsafe fn atg_sum(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_sum(out__, self_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_sum_dim_intlist(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_sum_dim_intlist(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_sum_intlist_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, keepdim_: c_int, dtype_: c_int) {
    report(sys::atg_sum_intlist_out(out__, self_, dim_data, count(dim_len), keepdim_ != 0, dtype(dtype_), out_))
}
pub unsafe fn atg_sum_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::sum.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_sum_to_size(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_sum_to_size(out__, self_, size_data, count(size_len)))
}
#[inline]
pub unsafe fn atg_svd(out__: *mut *mut C_tensor, self_: *mut C_tensor, some_: c_int, compute_uv_: c_int) {
    report(sys::atg_svd(out__, out__.add(1), out__.add(2), self_, some_ != 0, compute_uv_ != 0))
}
#[inline]
pub unsafe fn atg_svd_u(out__: *mut *mut C_tensor, U_: *mut C_tensor, S_: *mut C_tensor, V_: *mut C_tensor, self_: *mut C_tensor, some_: c_int, compute_uv_: c_int) {
    report(sys::atg_svd_u(out__, out__.add(1), out__.add(2), self_, some_ != 0, compute_uv_ != 0, U_, S_, V_))
}
#[inline]
pub unsafe fn atg_swapaxes(out__: *mut *mut C_tensor, self_: *mut C_tensor, axis0_: i64, axis1_: i64) {
    report(sys::atg_swapaxes(out__, self_, axis0_, axis1_))
}
#[inline]
pub unsafe fn atg_swapaxes_(out__: *mut *mut C_tensor, self_: *mut C_tensor, axis0_: i64, axis1_: i64) {
    report(sys::atg_swapaxes_(out__, self_, axis0_, axis1_))
}
#[inline]
pub unsafe fn atg_swapdims(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    report(sys::atg_swapdims(out__, self_, dim0_, dim1_))
}
#[inline]
pub unsafe fn atg_swapdims_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    report(sys::atg_swapdims_(out__, self_, dim0_, dim1_))
}
#[inline]
pub unsafe fn atg_t(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_t(out__, self_))
}
#[inline]
pub unsafe fn atg_t_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_t_(out__, self_))
}
#[inline]
pub unsafe fn atg_t_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_t_copy(out__, self_))
}
pub unsafe fn atg_t_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::t_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_take(out__: *mut *mut C_tensor, self_: *mut C_tensor, index_: *mut C_tensor) {
    report(sys::atg_take(out__, self_, index_))
}
#[inline]
pub unsafe fn atg_take_along_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    report(sys::atg_take_along_dim(out__, self_, indices_, unless_null(&dim_v, dim_null)))
}
#[inline]
pub unsafe fn atg_take_along_dim_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, indices_: *mut C_tensor, dim_v: i64, dim_null: i8) {
    report(sys::atg_take_along_dim_out(out__, self_, indices_, unless_null(&dim_v, dim_null), out_))
}
#[inline]
pub unsafe fn atg_take_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, index_: *mut C_tensor) {
    report(sys::atg_take_out(out__, self_, index_, out_))
}
#[inline]
pub unsafe fn atg_tan(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_tan(out__, self_))
}
#[inline]
pub unsafe fn atg_tan_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_tan_(out__, self_))
}
#[inline]
pub unsafe fn atg_tan_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_tan_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_tanh(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_tanh(out__, self_))
}
#[inline]
pub unsafe fn atg_tanh_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_tanh_(out__, self_))
}
#[inline]
pub unsafe fn atg_tanh_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor) {
    report(sys::atg_tanh_backward(out__, grad_output_, output_))
}
#[inline]
pub unsafe fn atg_tanh_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_: *mut C_tensor) {
    report(sys::atg_tanh_backward_grad_input(out__, grad_output_, output_, grad_input_))
}
#[inline]
pub unsafe fn atg_tanh_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_tanh_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_tensor_split(self_: *mut C_tensor, sections_: i64, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_tensor_split(result, self_, sections_, dim_))
}
#[inline]
pub unsafe fn atg_tensor_split_indices(self_: *mut C_tensor, indices_data: *const i64, indices_len: c_int, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_tensor_split_indices(result, self_, indices_data, count(indices_len), dim_))
}
#[inline]
pub unsafe fn atg_tensor_split_tensor_indices_or_sections(self_: *mut C_tensor, tensor_indices_or_sections_: *mut C_tensor, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_tensor_split_tensor_indices_or_sections(result, self_, tensor_indices_or_sections_, dim_))
}
#[inline]
pub unsafe fn atg_tensordot(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dims_self_data: *const i64, dims_self_len: c_int, dims_other_data: *const i64, dims_other_len: c_int) {
    report(sys::atg_tensordot(out__, self_, other_, dims_self_data, count(dims_self_len), dims_other_data, count(dims_other_len)))
}
#[inline]
pub unsafe fn atg_tensordot_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, dims_self_data: *const i64, dims_self_len: c_int, dims_other_data: *const i64, dims_other_len: c_int) {
    report(sys::atg_tensordot_out(out__, self_, other_, dims_self_data, count(dims_self_len), dims_other_data, count(dims_other_len), out_))
}
#[inline]
pub unsafe fn atg_threshold(out__: *mut *mut C_tensor, self_: *mut C_tensor, threshold_: *mut C_scalar, value_: *mut C_scalar) {
    report(sys::atg_threshold(out__, self_, threshold_, value_))
}
#[inline]
pub unsafe fn atg_threshold_(out__: *mut *mut C_tensor, self_: *mut C_tensor, threshold_: *mut C_scalar, value_: *mut C_scalar) {
    report(sys::atg_threshold_(out__, self_, threshold_, value_))
}
#[inline]
pub unsafe fn atg_threshold_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, threshold_: *mut C_scalar) {
    report(sys::atg_threshold_backward(out__, grad_output_, self_, threshold_))
}
#[inline]
pub unsafe fn atg_threshold_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, self_: *mut C_tensor, threshold_: *mut C_scalar) {
    report(sys::atg_threshold_backward_grad_input(out__, grad_output_, self_, threshold_, grad_input_))
}
#[inline]
pub unsafe fn atg_threshold_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, threshold_: *mut C_scalar, value_: *mut C_scalar) {
    report(sys::atg_threshold_out(out__, self_, threshold_, value_, out_))
}
#[inline]
pub unsafe fn atg_tile(out__: *mut *mut C_tensor, self_: *mut C_tensor, dims_data: *const i64, dims_len: c_int) {
    report(sys::atg_tile(out__, self_, dims_data, count(dims_len)))
}
pub use crate::methods::atg_to;
#[inline]
pub unsafe fn atg_to_dense(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int, masked_grad_: c_int) {
    report(sys::atg_to_dense(out__, self_, dtype(dtype_), &(masked_grad_ != 0)))
}
#[inline]
pub unsafe fn atg_to_dense_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, input_: *mut C_tensor, masked_grad_: c_int) {
    report(sys::atg_to_dense_backward(out__, grad_, input_, &(masked_grad_ != 0)))
}
#[inline]
pub unsafe fn atg_to_device(out__: *mut *mut C_tensor, self_: *mut C_tensor, device_: c_int, dtype_: c_int, non_blocking_: c_int, copy_: c_int) {
    report(sys::atg_to_device(out__, self_, device(device_), dtype(dtype_), non_blocking_ != 0, copy_ != 0, 0))
}
#[inline]
pub unsafe fn atg_to_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int, non_blocking_: c_int, copy_: c_int) {
    report(sys::atg_to_dtype(out__, self_, dtype(dtype_), non_blocking_ != 0, copy_ != 0, 0))
}
#[inline]
pub unsafe fn atg_to_dtype_layout(out__: *mut *mut C_tensor, self_: *mut C_tensor, options_kind: c_int, options_device: c_int, non_blocking_: c_int, copy_: c_int) {
    report(sys::atg_to(out__, self_, dtype(options_kind), 0, device(options_device), null(), non_blocking_ != 0, copy_ != 0, 0))
}
pub unsafe fn atg_to_mkldnn(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::to_mkldnn");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_))])
}
pub unsafe fn atg_to_mkldnn_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, input_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::to_mkldnn_backward");
    OPERATOR.fill(out__, 1, &[(c"grad", Tensor(grad_)), (c"input", Tensor(input_))])
}
pub unsafe fn atg_to_mkldnn_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::to_mkldnn.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_to_other(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor, non_blocking_: c_int, copy_: c_int) {
    report(sys::atg_to_other(out__, self_, other_, non_blocking_ != 0, copy_ != 0, 0))
}
#[inline]
pub unsafe fn atg_to_padded_tensor(out__: *mut *mut C_tensor, self_: *mut C_tensor, padding_: f64, output_size_data: *const i64, output_size_len: c_int) {
    report(sys::atg_to_padded_tensor(out__, self_, padding_, output_size_data, count(output_size_len)))
}
pub unsafe fn atg_to_padded_tensor_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, padding_: f64, output_size_data: *const i64, output_size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::to_padded_tensor.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"padding", Real(padding_, 0)), (c"output_size", Ints(output_size_data, output_size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_to_sparse(out__: *mut *mut C_tensor, self_: *mut C_tensor, layout_: i8, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    report(sys::atg_to_sparse(out__, self_, layout(layout_), blocksize_data, count(blocksize_len), unless_null(&dense_dim_v, dense_dim_null)))
}
#[inline]
pub unsafe fn atg_to_sparse_bsc(out__: *mut *mut C_tensor, self_: *mut C_tensor, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    report(sys::atg_to_sparse_bsc(out__, self_, blocksize_data, count(blocksize_len), unless_null(&dense_dim_v, dense_dim_null)))
}
#[inline]
pub unsafe fn atg_to_sparse_bsr(out__: *mut *mut C_tensor, self_: *mut C_tensor, blocksize_data: *const i64, blocksize_len: c_int, dense_dim_v: i64, dense_dim_null: i8) {
    report(sys::atg_to_sparse_bsr(out__, self_, blocksize_data, count(blocksize_len), unless_null(&dense_dim_v, dense_dim_null)))
}
#[inline]
pub unsafe fn atg_to_sparse_csc(out__: *mut *mut C_tensor, self_: *mut C_tensor, dense_dim_v: i64, dense_dim_null: i8) {
    report(sys::atg_to_sparse_csc(out__, self_, unless_null(&dense_dim_v, dense_dim_null)))
}
#[inline]
pub unsafe fn atg_to_sparse_csr(out__: *mut *mut C_tensor, self_: *mut C_tensor, dense_dim_v: i64, dense_dim_null: i8) {
    report(sys::atg_to_sparse_csr(out__, self_, unless_null(&dense_dim_v, dense_dim_null)))
}
#[inline]
pub unsafe fn atg_to_sparse_sparse_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, sparse_dim_: i64) {
    report(sys::atg_to_sparse_sparse_dim(out__, self_, sparse_dim_))
}
#[inline]
pub unsafe fn atg_topk(out__: *mut *mut C_tensor, self_: *mut C_tensor, k_: i64, dim_: i64, largest_: c_int, sorted_: c_int) {
    report(sys::atg_topk(out__, out__.add(1), self_, k_, dim_, largest_ != 0, sorted_ != 0))
}
#[inline]
pub unsafe fn atg_topk_values(out__: *mut *mut C_tensor, values_: *mut C_tensor, indices_: *mut C_tensor, self_: *mut C_tensor, k_: i64, dim_: i64, largest_: c_int, sorted_: c_int) {
    report(sys::atg_topk_values(out__, out__.add(1), self_, k_, dim_, largest_ != 0, sorted_ != 0, values_, indices_))
}
pub use crate::methods::atg_totype;
#[inline]
pub unsafe fn atg_trace(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_trace(out__, self_))
}
#[inline]
pub unsafe fn atg_trace_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, sizes_data: *const i64, sizes_len: c_int) {
    report(sys::atg_trace_backward(out__, grad_, sizes_data, count(sizes_len)))
}
pub unsafe fn atg_trace_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::trace.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_transpose(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    report(sys::atg_transpose(out__, self_, dim0_, dim1_))
}
#[inline]
pub unsafe fn atg_transpose_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    report(sys::atg_transpose_(out__, self_, dim0_, dim1_))
}
#[inline]
pub unsafe fn atg_transpose_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    report(sys::atg_transpose_copy(out__, self_, dim0_, dim1_))
}
pub unsafe fn atg_transpose_copy_int_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim0_: i64, dim1_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::transpose_copy.int_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim0", Int(dim0_, 0)), (c"dim1", Int(dim1_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_trapezoid(out__: *mut *mut C_tensor, y_: *mut C_tensor, dim_: i64) {
    report(sys::atg_trapezoid_dx(out__, y_, null(), dim_))
}
#[inline]
pub unsafe fn atg_trapezoid_x(out__: *mut *mut C_tensor, y_: *mut C_tensor, x_: *mut C_tensor, dim_: i64) {
    report(sys::atg_trapezoid(out__, y_, x_, dim_))
}
#[inline]
pub unsafe fn atg_trapz(out__: *mut *mut C_tensor, y_: *mut C_tensor, x_: *mut C_tensor, dim_: i64) {
    report(sys::atg_trapz(out__, y_, x_, dim_))
}
#[inline]
pub unsafe fn atg_trapz_dx(out__: *mut *mut C_tensor, y_: *mut C_tensor, dx_: f64, dim_: i64) {
    report(sys::atg_trapz_dx(out__, y_, dx_, dim_))
}
#[inline]
pub unsafe fn atg_triangular_solve(out__: *mut *mut C_tensor, self_: *mut C_tensor, A_: *mut C_tensor, upper_: c_int, transpose_: c_int, unitriangular_: c_int) {
    report(sys::atg_triangular_solve(out__, out__.add(1), self_, A_, upper_ != 0, transpose_ != 0, unitriangular_ != 0))
}
#[inline]
pub unsafe fn atg_triangular_solve_x(out__: *mut *mut C_tensor, X_: *mut C_tensor, M_: *mut C_tensor, self_: *mut C_tensor, A_: *mut C_tensor, upper_: c_int, transpose_: c_int, unitriangular_: c_int) {
    report(sys::atg_triangular_solve_x(out__, out__.add(1), self_, A_, upper_ != 0, transpose_ != 0, unitriangular_ != 0, X_, M_))
}
#[inline]
pub unsafe fn atg_tril(out__: *mut *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_tril(out__, self_, diagonal_))
}
#[inline]
pub unsafe fn atg_tril_(out__: *mut *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_tril_(out__, self_, diagonal_))
}
#[inline]
pub unsafe fn atg_tril_indices(out__: *mut *mut C_tensor, row_: i64, col_: i64, offset_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_tril_indices(out__, row_, col_, offset_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_tril_indices_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, row_: i64, col_: i64, offset_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::tril_indices.out");
    OPERATOR.fill(out__, 1, &[(c"row", Int(row_, 0)), (c"col", Int(col_, 0)), (c"offset", Int(offset_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_tril_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_tril_out(out__, self_, diagonal_, out_))
}
#[inline]
pub unsafe fn atg_triplet_margin_loss(out__: *mut *mut C_tensor, anchor_: *mut C_tensor, positive_: *mut C_tensor, negative_: *mut C_tensor, margin_: f64, p_: f64, eps_: f64, swap_: c_int, reduction_: i64) {
    report(sys::atg_triplet_margin_loss(out__, anchor_, positive_, negative_, margin_, p_, eps_, swap_ != 0, reduction_))
}
#[inline]
pub unsafe fn atg_triu(out__: *mut *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_triu(out__, self_, diagonal_))
}
#[inline]
pub unsafe fn atg_triu_(out__: *mut *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_triu_(out__, self_, diagonal_))
}
#[inline]
pub unsafe fn atg_triu_indices(out__: *mut *mut C_tensor, row_: i64, col_: i64, offset_: i64, options_kind: c_int, options_device: c_int) {
    report(sys::atg_triu_indices(out__, row_, col_, offset_, dtype(options_kind), 0, device(options_device), null()))
}
pub unsafe fn atg_triu_indices_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, row_: i64, col_: i64, offset_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::triu_indices.out");
    OPERATOR.fill(out__, 1, &[(c"row", Int(row_, 0)), (c"col", Int(col_, 0)), (c"offset", Int(offset_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_triu_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, diagonal_: i64) {
    report(sys::atg_triu_out(out__, self_, diagonal_, out_))
}
#[inline]
pub unsafe fn atg_true_divide(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_true_divide(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_true_divide_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_true_divide_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_true_divide_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_true_divide_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_true_divide_scalar(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_true_divide_scalar(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_true_divide_scalar_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_true_divide_scalar_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_trunc(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_trunc(out__, self_))
}
#[inline]
pub unsafe fn atg_trunc_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_trunc_(out__, self_))
}
#[inline]
pub unsafe fn atg_trunc_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_trunc_out(out__, self_, out_))
}
#[inline]
pub unsafe fn atg_type_as(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_type_as(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_unbind(self_: *mut C_tensor, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_unbind(result, self_, dim_))
}
#[inline]
pub unsafe fn atg_unbind_copy(self_: *mut C_tensor, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_unbind_copy(result, self_, dim_))
}
#[inline]
pub unsafe fn atg_unbind_copy_int_out(out_data: *const *mut C_tensor, out_len: c_int, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_unbind_copy_int_out(self_, dim_, out_data, count(out_len)))
}
#[inline]
pub unsafe fn atg_unflatten(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, sizes_data: *const i64, sizes_len: c_int) {
    report(sys::atg_unflatten(out__, self_, dim_, sizes_data, count(sizes_len)))
}
#[inline]
pub unsafe fn atg_unflatten_dense_tensors(flat_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_unflatten_dense_tensors(result, flat_, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_unfold(out__: *mut *mut C_tensor, self_: *mut C_tensor, dimension_: i64, size_: i64, step_: i64) {
    report(sys::atg_unfold(out__, self_, dimension_, size_, step_))
}
#[inline]
pub unsafe fn atg_unfold_backward(out__: *mut *mut C_tensor, grad_in_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, dim_: i64, size_: i64, step_: i64) {
    report(sys::atg_unfold_backward(out__, grad_in_, input_sizes_data, count(input_sizes_len), dim_, size_, step_))
}
pub unsafe fn atg_unfold_backward_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, grad_in_: *mut C_tensor, input_sizes_data: *const i64, input_sizes_len: c_int, dim_: i64, size_: i64, step_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::unfold_backward.out");
    OPERATOR.fill(out__, 1, &[(c"grad_in", Tensor(grad_in_)), (c"input_sizes", Ints(input_sizes_data, input_sizes_len)), (c"dim", Int(dim_, 0)), (c"size", Int(size_, 0)), (c"step", Int(step_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_unfold_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dimension_: i64, size_: i64, step_: i64) {
    report(sys::atg_unfold_copy(out__, self_, dimension_, size_, step_))
}
pub unsafe fn atg_unfold_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dimension_: i64, size_: i64, step_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::unfold_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dimension", Int(dimension_, 0)), (c"size", Int(size_, 0)), (c"step", Int(step_, 0)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_uniform(out__: *mut *mut C_tensor, self_: *mut C_tensor, from_: f64, to_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::uniform");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"from", Real(from_, 0)), (c"to", Real(to_, 0))])
}
#[inline]
pub unsafe fn atg_uniform_(out__: *mut *mut C_tensor, self_: *mut C_tensor, from_: f64, to_: f64) {
    report(sys::atg_uniform_(out__, self_, from_, to_, null_mut()))
}
pub unsafe fn atg_uniform_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, from_: f64, to_: f64) {
    static OPERATOR: Operator = Operator::new(c"aten::uniform.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"from", Real(from_, 0)), (c"to", Real(to_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_unique_consecutive(out__: *mut *mut C_tensor, self_: *mut C_tensor, return_inverse_: c_int, return_counts_: c_int, dim_v: i64, dim_null: i8) {
    report(sys::atg_unique_consecutive(out__, out__.add(1), out__.add(2), self_, return_inverse_ != 0, return_counts_ != 0, unless_null(&dim_v, dim_null)))
}
pub unsafe fn atg_unique_consecutive_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, self_: *mut C_tensor, return_inverse_: c_int, return_counts_: c_int, dim_v: i64, dim_null: i8) {
    static OPERATOR: Operator = Operator::new(c"aten::unique_consecutive.out");
    OPERATOR.fill(out__, 3, &[(c"self", Tensor(self_)), (c"return_inverse", Bool(return_inverse_)), (c"return_counts", Bool(return_counts_)), (c"dim", Int(dim_v, dim_null)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
#[inline]
pub unsafe fn atg_unique_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, sorted_: c_int, return_inverse_: c_int, return_counts_: c_int) {
    report(sys::atg_unique_dim(out__, out__.add(1), out__.add(2), self_, dim_, sorted_ != 0, return_inverse_ != 0, return_counts_ != 0))
}
#[inline]
pub unsafe fn atg_unique_dim_consecutive(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64, return_inverse_: c_int, return_counts_: c_int) {
    report(sys::atg_unique_dim_consecutive(out__, out__.add(1), out__.add(2), self_, dim_, return_inverse_ != 0, return_counts_ != 0))
}
pub unsafe fn atg_unique_dim_consecutive_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, return_inverse_: c_int, return_counts_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::unique_dim_consecutive.out");
    OPERATOR.fill(out__, 3, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"return_inverse", Bool(return_inverse_)), (c"return_counts", Bool(return_counts_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
pub unsafe fn atg_unique_dim_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, out2_: *mut C_tensor, self_: *mut C_tensor, dim_: i64, sorted_: c_int, return_inverse_: c_int, return_counts_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::unique_dim.out");
    OPERATOR.fill(out__, 3, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"sorted", Bool(sorted_)), (c"return_inverse", Bool(return_inverse_)), (c"return_counts", Bool(return_counts_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_)), (c"out2", Tensor(out2_))])
}
#[inline]
pub unsafe fn atg_unsafe_chunk(self_: *mut C_tensor, chunks_: i64, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_unsafe_chunk(result, self_, chunks_, dim_))
}
#[inline]
pub unsafe fn atg_unsafe_split(self_: *mut C_tensor, split_size_: i64, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_unsafe_split(result, self_, split_size_, dim_))
}
pub unsafe fn atg_unsafe_split_tensor_out(out_data: *const *mut C_tensor, out_len: c_int, self_: *mut C_tensor, split_size_: i64, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::unsafe_split.Tensor_out");
    OPERATOR.fill(null_mut(), 0, &[(c"self", Tensor(self_)), (c"split_size", Int(split_size_, 0)), (c"dim", Int(dim_, 0)), (c"out", Tensors(out_data, out_len))])
}
#[inline]
pub unsafe fn atg_unsafe_split_with_sizes(self_: *mut C_tensor, split_sizes_data: *const i64, split_sizes_len: c_int, dim_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_unsafe_split_with_sizes(result, self_, split_sizes_data, count(split_sizes_len), dim_))
}
pub unsafe fn atg_unsafe_split_with_sizes_out(out_data: *const *mut C_tensor, out_len: c_int, self_: *mut C_tensor, split_sizes_data: *const i64, split_sizes_len: c_int, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::unsafe_split_with_sizes.out");
    OPERATOR.fill(null_mut(), 0, &[(c"self", Tensor(self_)), (c"split_sizes", Ints(split_sizes_data, split_sizes_len)), (c"dim", Int(dim_, 0)), (c"out", Tensors(out_data, out_len))])
}
#[inline]
pub unsafe fn atg_unsqueeze(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_unsqueeze(out__, self_, dim_))
}
#[inline]
pub unsafe fn atg_unsqueeze_(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_unsqueeze_(out__, self_, dim_))
}
#[inline]
pub unsafe fn atg_unsqueeze_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    report(sys::atg_unsqueeze_copy(out__, self_, dim_))
}
pub unsafe fn atg_unsqueeze_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_: i64) {
    static OPERATOR: Operator = Operator::new(c"aten::unsqueeze_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dim", Int(dim_, 0)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_upsample_bicubic2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bicubic2d(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_bicubic2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bicubic2d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_bicubic2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bicubic2d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_bicubic2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bicubic2d_out(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_bicubic2d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_bicubic2d_vec(out__, input_, output_size_data, count(output_size_len), align_corners_ != 0, unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg_upsample_bilinear2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bilinear2d(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_bilinear2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bilinear2d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_bilinear2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bilinear2d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_bilinear2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_bilinear2d_out(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_bilinear2d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_bilinear2d_vec(out__, input_, output_size_data, count(output_size_len), align_corners_ != 0, unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
pub unsafe fn atg_upsample_bilinear2d_vec_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::upsample_bilinear2d.vec_out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"align_corners", Bool(align_corners_)), (c"scale_factors", Reals(scale_factors_data, scale_factors_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_upsample_linear1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_linear1d(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_v, scales_null)))
}
#[inline]
pub unsafe fn atg_upsample_linear1d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_linear1d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_v, scales_null)))
}
#[inline]
pub unsafe fn atg_upsample_linear1d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_linear1d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_v, scales_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_linear1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_linear1d_out(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_v, scales_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_linear1d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_linear1d_vec(out__, input_, output_size_data, count(output_size_len), align_corners_ != 0, unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg_upsample_nearest1d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_nearest1d(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_v, scales_null)))
}
#[inline]
pub unsafe fn atg_upsample_nearest1d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_nearest1d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_v, scales_null)))
}
#[inline]
pub unsafe fn atg_upsample_nearest1d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_nearest1d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_v, scales_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_nearest1d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_v: f64, scales_null: i8) {
    report(sys::atg_upsample_nearest1d_out(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_v, scales_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_nearest1d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_nearest1d_vec(out__, input_, output_size_data, count(output_size_len), unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg_upsample_nearest2d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest2d(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_nearest2d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest2d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_nearest2d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest2d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_nearest2d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest2d_out(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_nearest2d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_nearest2d_vec(out__, input_, output_size_data, count(output_size_len), unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
pub unsafe fn atg_upsample_nearest2d_vec_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::upsample_nearest2d.vec_out");
    OPERATOR.fill(out__, 1, &[(c"input", Tensor(input_)), (c"output_size", Ints(output_size_data, output_size_len)), (c"scale_factors", Reals(scale_factors_data, scale_factors_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_upsample_nearest3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest3d(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_nearest3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest3d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_nearest3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest3d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_nearest3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_nearest3d_out(out__, self_, output_size_data, count(output_size_len), unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_nearest3d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_nearest3d_vec(out__, input_, output_size_data, count(output_size_len), unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg_upsample_trilinear3d(out__: *mut *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_trilinear3d(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_trilinear3d_backward(out__: *mut *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_trilinear3d_backward(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null)))
}
#[inline]
pub unsafe fn atg_upsample_trilinear3d_backward_grad_input(out__: *mut *mut C_tensor, grad_input_: *mut C_tensor, grad_output_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, input_size_data: *const i64, input_size_len: c_int, align_corners_: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_trilinear3d_backward_grad_input(out__, grad_output_, output_size_data, count(output_size_len), input_size_data, count(input_size_len), align_corners_ != 0, unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), grad_input_))
}
#[inline]
pub unsafe fn atg_upsample_trilinear3d_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scales_d_v: f64, scales_d_null: i8, scales_h_v: f64, scales_h_null: i8, scales_w_v: f64, scales_w_null: i8) {
    report(sys::atg_upsample_trilinear3d_out(out__, self_, output_size_data, count(output_size_len), align_corners_ != 0, unless_null(&scales_d_v, scales_d_null), unless_null(&scales_h_v, scales_h_null), unless_null(&scales_w_v, scales_w_null), out_))
}
#[inline]
pub unsafe fn atg_upsample_trilinear3d_vec(out__: *mut *mut C_tensor, input_: *mut C_tensor, output_size_data: *const i64, output_size_len: c_int, align_corners_: c_int, scale_factors_data: *const f64, scale_factors_len: c_int) {
    report(sys::atg_upsample_trilinear3d_vec(out__, input_, output_size_data, count(output_size_len), align_corners_ != 0, unless_empty(scale_factors_data, scale_factors_len), count(scale_factors_len)))
}
#[inline]
pub unsafe fn atg_value_selecting_reduction_backward(out__: *mut *mut C_tensor, grad_: *mut C_tensor, dim_: i64, indices_: *mut C_tensor, sizes_data: *const i64, sizes_len: c_int, keepdim_: c_int) {
    report(sys::atg_value_selecting_reduction_backward(out__, grad_, dim_, indices_, sizes_data, count(sizes_len), keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_values(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_values(out__, self_))
}
#[inline]
pub unsafe fn atg_values_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_values_copy(out__, self_))
}
pub unsafe fn atg_values_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::values_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_vander(out__: *mut *mut C_tensor, x_: *mut C_tensor, n_v: i64, n_null: i8, increasing_: c_int) {
    report(sys::atg_vander(out__, x_, unless_null(&n_v, n_null), increasing_ != 0))
}
#[inline]
pub unsafe fn atg_var(out__: *mut *mut C_tensor, self_: *mut C_tensor, unbiased_: c_int) {
    report(sys::atg_var(out__, self_, unbiased_ != 0))
}
#[inline]
pub unsafe fn atg_var_correction(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    report(sys::atg_var_correction(out__, self_, dim_data, count(dim_len), correction_, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_var_correction_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    report(sys::atg_var_correction_out(out__, self_, dim_data, count(dim_len), correction_, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_var_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, unbiased_: c_int, keepdim_: c_int) {
    report(sys::atg_var_dim(out__, self_, dim_data, count(dim_len), unbiased_ != 0, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_var_mean(out__: *mut *mut C_tensor, self_: *mut C_tensor, unbiased_: c_int) {
    report(sys::atg_var_mean(out__, out__.add(1), self_, unbiased_ != 0))
}
#[inline]
pub unsafe fn atg_var_mean_correction(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    report(sys::atg_var_mean_correction(out__, out__.add(1), self_, dim_data, count(dim_len), correction_, keepdim_ != 0))
}
pub unsafe fn atg_var_mean_correction_out(out__: *mut *mut C_tensor, out0_: *mut C_tensor, out1_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, correction_: *mut C_scalar, keepdim_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::var_mean.correction_out");
    OPERATOR.fill(out__, 2, &[(c"self", Tensor(self_)), (c"dim", Ints(dim_data, dim_len)), (c"correction", Number(correction_)), (c"keepdim", Bool(keepdim_)), (c"out0", Tensor(out0_)), (c"out1", Tensor(out1_))])
}
#[inline]
pub unsafe fn atg_var_mean_dim(out__: *mut *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, unbiased_: c_int, keepdim_: c_int) {
    report(sys::atg_var_mean_dim(out__, out__.add(1), self_, dim_data, count(dim_len), unbiased_ != 0, keepdim_ != 0))
}
#[inline]
pub unsafe fn atg_var_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dim_data: *const i64, dim_len: c_int, unbiased_: c_int, keepdim_: c_int) {
    report(sys::atg_var_dim_out(out__, self_, dim_data, count(dim_len), unbiased_ != 0, keepdim_ != 0, out_))
}
#[inline]
pub unsafe fn atg_vdot(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_vdot(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_vdot_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_vdot_out(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_view(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_view(out__, self_, size_data, count(size_len)))
}
#[inline]
pub unsafe fn atg_view_as(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_view_as(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_view_as_complex(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_view_as_complex(out__, self_))
}
#[inline]
pub unsafe fn atg_view_as_complex_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_view_as_complex_copy(out__, self_))
}
pub unsafe fn atg_view_as_complex_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::view_as_complex_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_view_as_real(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_view_as_real(out__, self_))
}
#[inline]
pub unsafe fn atg_view_as_real_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_view_as_real_copy(out__, self_))
}
pub unsafe fn atg_view_as_real_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::view_as_real_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_view_copy(out__: *mut *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_view_copy(out__, self_, size_data, count(size_len)))
}
#[inline]
pub unsafe fn atg_view_copy_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_view_copy_dtype(out__, self_, dtype(dtype_)))
}
pub unsafe fn atg_view_copy_dtype_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::view_copy.dtype_out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"dtype", Dtype(dtype_)), (c"out", Tensor(out_))])
}
pub unsafe fn atg_view_copy_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    static OPERATOR: Operator = Operator::new(c"aten::view_copy.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"size", Ints(size_data, size_len)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_view_dtype(out__: *mut *mut C_tensor, self_: *mut C_tensor, dtype_: c_int) {
    report(sys::atg_view_dtype(out__, self_, dtype(dtype_)))
}
#[inline]
pub unsafe fn atg_vsplit(self_: *mut C_tensor, sections_: i64) -> *mut *mut C_tensor {
    returned(|result| sys::atg_vsplit(result, self_, sections_))
}
#[inline]
pub unsafe fn atg_vsplit_array(self_: *mut C_tensor, indices_data: *const i64, indices_len: c_int) -> *mut *mut C_tensor {
    returned(|result| sys::atg_vsplit_array(result, self_, indices_data, count(indices_len)))
}
#[inline]
pub unsafe fn atg_vstack(out__: *mut *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_vstack(out__, tensors_data, count(tensors_len)))
}
#[inline]
pub unsafe fn atg_vstack_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, tensors_data: *const *mut C_tensor, tensors_len: c_int) {
    report(sys::atg_vstack_out(out__, tensors_data, count(tensors_len), out_))
}
#[inline]
pub unsafe fn atg_where(condition_: *mut C_tensor) -> *mut *mut C_tensor {
    returned(|result| sys::atg_where(result, condition_))
}
#[inline]
pub unsafe fn atg_where_scalar(out__: *mut *mut C_tensor, condition_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_scalar) {
    report(sys::atg_where_scalar(out__, condition_, self_scalar_, other_))
}
#[inline]
pub unsafe fn atg_where_scalarother(out__: *mut *mut C_tensor, condition_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_where_scalarother(out__, condition_, self_, other_))
}
#[inline]
pub unsafe fn atg_where_scalarself(out__: *mut *mut C_tensor, condition_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_where_scalarself(out__, condition_, self_scalar_, other_))
}
#[inline]
pub unsafe fn atg_where_self(out__: *mut *mut C_tensor, condition_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_where_self(out__, condition_, self_, other_))
}
#[inline]
pub unsafe fn atg_where_self_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, condition_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_where_self_out(out__, condition_, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_xlogy(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_xlogy(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_xlogy_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_xlogy_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_xlogy_outscalar_other(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_xlogy_outscalar_other(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_xlogy_outscalar_self(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_xlogy_outscalar_self(out__, self_scalar_, other_, out_))
}
#[inline]
pub unsafe fn atg_xlogy_outtensor(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor, other_: *mut C_tensor) {
    report(sys::atg_xlogy_outtensor(out__, self_, other_, out_))
}
#[inline]
pub unsafe fn atg_xlogy_scalar_other(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_xlogy_scalar_other(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_xlogy_scalar_other_(out__: *mut *mut C_tensor, self_: *mut C_tensor, other_: *mut C_scalar) {
    report(sys::atg_xlogy_scalar_other_(out__, self_, other_))
}
#[inline]
pub unsafe fn atg_xlogy_scalar_self(out__: *mut *mut C_tensor, self_scalar_: *mut C_scalar, other_: *mut C_tensor) {
    report(sys::atg_xlogy_scalar_self(out__, self_scalar_, other_))
}
pub unsafe fn atg_zero(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::zero");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_))])
}
#[inline]
pub unsafe fn atg_zero_(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_zero_(out__, self_))
}
pub unsafe fn atg_zero_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::zero.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_zeros(out__: *mut *mut C_tensor, size_data: *const i64, size_len: c_int, options_kind: c_int, options_device: c_int) {
    report(sys::atg_zeros(out__, size_data, count(size_len), dtype(options_kind), 0, device(options_device), null()))
}
#[inline]
pub unsafe fn atg_zeros_like(out__: *mut *mut C_tensor, self_: *mut C_tensor) {
    report(sys::atg_zeros_like(out__, self_, 0, 0, 0, null(), 0))
}
pub unsafe fn atg_zeros_like_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, self_: *mut C_tensor) {
    static OPERATOR: Operator = Operator::new(c"aten::zeros_like.out");
    OPERATOR.fill(out__, 1, &[(c"self", Tensor(self_)), (c"out", Tensor(out_))])
}
#[inline]
pub unsafe fn atg_zeros_out(out__: *mut *mut C_tensor, out_: *mut C_tensor, size_data: *const i64, size_len: c_int) {
    report(sys::atg_zeros_out(out__, size_data, count(size_len), out_))
}
