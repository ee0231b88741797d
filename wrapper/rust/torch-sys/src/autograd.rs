//! Backward passes, and the thread's gradient and autocast modes.

use std::cell::Cell;
use std::ffi::c_int;
use std::mem::replace;
use std::ptr::{null, null_mut};

use atg_sys as sys;

use crate::C_tensor;
use crate::arguments::{count, items};
use crate::by_name::{Argument, Operator};
use crate::errors::{Result, check, get, own, report, reporting};
use crate::results::{hand_over, tensors_of};

fn pass(keep_graph: c_int, create_graph: c_int) -> sys::atg_autograd_options {
    let mut options = sys::atg_autograd_options::default();
    options.retain_graph = (keep_graph != 0).into();
    options.create_graph = (create_graph != 0).into();
    options
}

pub unsafe fn at_backward(tensor: *mut C_tensor, keep_graph: c_int, create_graph: c_int) {
    let options = pass(keep_graph, create_graph);
    report(sys::atg_autograd_backward(&tensor, 1, null(), 0, null(), 0, &options));
}

/// The gradients of the sum of all outputs' elements.
pub unsafe fn at_run_backward(
    outputs: *const *mut C_tensor,
    outputs_len: c_int,
    inputs: *const *mut C_tensor,
    inputs_len: c_int,
    gradients: *mut *mut C_tensor,
    keep_graph: c_int,
    create_graph: c_int,
) {
    let mut options = pass(keep_graph, create_graph);
    options.allow_unused = 1;
    reporting(|| {
        let ones = |output: &*mut C_tensor| own!(atg_ones_like(*output, 0, 0, 0, null(), 0));
        let weights = items(outputs, outputs_len).iter().map(ones).collect::<Result<Vec<_>>>()?;
        let list = own!(atg_autograd_grad(
            outputs,
            count(outputs_len),
            inputs,
            count(inputs_len),
            weights.as_ptr().cast(),
            weights.len(),
            &options,
        ))?;
        hand_over(tensors_of(list.0)?, gradients, count(inputs_len))
    })
}

pub unsafe fn at__amp_non_finite_check_and_unscale(
    tensor: *mut C_tensor,
    found_inf: *mut C_tensor,
    inv_scale: *mut C_tensor,
) {
    static OPERATOR: Operator = Operator::new(c"aten::_amp_foreach_non_finite_check_and_unscale_");
    let arguments = [
        (c"self", Argument::Tensors(&tensor, 1)),
        (c"found_inf", Argument::Tensor(found_inf)),
        (c"inv_scale", Argument::Tensor(inv_scale)),
    ];
    OPERATOR.fill(null_mut(), 0, &arguments);
}

/// Sets one field of the mode, and tells whether it was on.
unsafe fn switch(field: impl FnOnce(&mut sys::atg_thread_mode) -> &mut i32, to: i32) -> c_int {
    reporting(|| {
        let mut mode = get!(atg_thread_mode_swap(null()))?;
        let before = replace(field(&mut mode), to);
        check(sys::atg_thread_mode_swap(null_mut(), &mode)).map(|()| (before != 0).into())
    })
}

pub unsafe fn at_grad_set_enabled(on: c_int) -> c_int {
    switch(|mode| &mut mode.grad, (on != 0).into())
}

/// tch's autocast is for CUDA, to float16.
pub unsafe fn at_autocast_set_enabled(on: c_int) -> c_int {
    switch(|mode| &mut mode.autocast_cuda, if on != 0 { sys::ATG_FLOAT16 } else { 0 })
}

pub unsafe fn at_autocast_is_enabled() -> c_int {
    reporting(|| Ok((get!(atg_thread_mode_swap(null()))?.autocast_cuda != 0).into()))
}

thread_local!(static NESTING: Cell<c_int> = const { Cell::new(0) });

pub unsafe fn at_autocast_increment_nesting() -> c_int {
    NESTING.set(NESTING.get() + 1);
    NESTING.get()
}

pub unsafe fn at_autocast_decrement_nesting() -> c_int {
    NESTING.set(NESTING.get() - 1);
    NESTING.get()
}

/// libatg keeps autocast's cache off.
pub unsafe fn at_autocast_clear_cache() {}
