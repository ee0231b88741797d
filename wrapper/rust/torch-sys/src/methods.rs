//! Methods of `at::Tensor` that tch lists among the operators, though they have no schema.

use std::ffi::c_int;
use std::ptr::{null, null_mut};

use atg_sys as sys;

use crate::C_tensor;
use crate::arguments::{device, dtype};
use crate::errors::{get, report, reporting};

/// Undefined for a tensor that cannot have a gradient, where libatg gives an error.
pub unsafe fn atg_grad(result: *mut *mut C_tensor, tensor: *mut C_tensor) {
    *result = reporting(|| {
        let stores_one = !tensor.is_null()
            && get!(atg_tensor_requires_grad(tensor))?
            && (get!(atg_is_leaf(tensor))? || get!(atg_retains_grad(tensor))?);
        if stores_one { get!(atg_tensor_grad(tensor)) } else { Ok(null_mut()) }
    });
}

/// It has no effect on a tensor that is no leaf, where the operator gives an error.
pub unsafe fn atg_set_requires_grad(result: *mut *mut C_tensor, tensor: *mut C_tensor, on: c_int) {
    *result = reporting(|| match get!(atg_is_leaf(tensor))? {
        true => get!(atg_requires_grad_(tensor, on != 0)),
        false => get!(atg_tensor_retain(tensor)),
    });
}

#[inline]
pub unsafe fn atg_to(result: *mut *mut C_tensor, tensor: *mut C_tensor, on: c_int) {
    report(sys::atg_to(result, tensor, 0, 0, device(on), null(), false, false, 0));
}

#[inline]
pub unsafe fn atg_totype(result: *mut *mut C_tensor, tensor: *mut C_tensor, kind: c_int) {
    report(sys::atg_to_dtype(result, tensor, dtype(kind), false, false, 0));
}
