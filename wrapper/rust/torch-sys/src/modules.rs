//! TorchScript's modules, objects and switches.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use atg_sys as sys;

use crate::arguments::{count, device, dtype, items};
use crate::errors::{Result, check, get, own, report, reporting, unsupported};
use crate::files::{Receiver, send};
use crate::results::{Owned, tensors_of};
use crate::values::tensor_value;
use crate::{C_tensor, CIValue, CModule_};

const CPU: c_int = -1;

pub unsafe fn atm_load(path: *const c_char) -> *mut CModule_ {
    atm_load_on_device(path, CPU)
}

pub unsafe fn atm_load_on_device(path: *const c_char, on: c_int) -> *mut CModule_ {
    reporting(|| get!(atg_module_load_torchscript(path, device(on))))
}

pub unsafe fn atm_load_str(data: *const c_char, length: usize) -> *mut CModule_ {
    atm_load_str_on_device(data, length, CPU)
}

pub unsafe fn atm_load_str_on_device(data: *const c_char, n: usize, on: c_int) -> *mut CModule_ {
    reporting(|| get!(atg_module_load_torchscript_memory(data.cast(), n, device(on), null())))
}

pub unsafe fn atm_save(module: *mut CModule_, path: *const c_char) {
    report(sys::atg_module_save(module, path));
}

pub unsafe fn atm_free(module: *mut CModule_) {
    sys::atg_release(module.cast());
}

unsafe fn call(
    module: *mut CModule_,
    name: *const c_char,
    arguments: *const *mut CIValue,
    length: c_int,
) -> Result<*mut CIValue> {
    let method = own!(atg_module_method(module, name))?;
    get!(atg_callable_call(method.0, arguments, count(length), null()))
}

pub unsafe fn atm_method_(
    module: *mut CModule_,
    name: *const c_char,
    arguments: *const *mut CIValue,
    length: c_int,
) -> *mut CIValue {
    reporting(|| call(module, name, arguments, length))
}

pub unsafe fn atm_method(
    module: *mut CModule_,
    name: *const c_char,
    tensors: *const *mut C_tensor,
    length: c_int,
) -> *mut C_tensor {
    reporting(|| {
        let values = items(tensors, length).iter().map(|tensor| tensor_value(*tensor));
        let values = values.collect::<Result<Vec<_>>>()?;
        let result = Owned(call(module, name, values.as_ptr().cast(), length)?);
        get!(atg_value_to_tensor(result.0))
            .map_err(|cause| format!("the method gave no tensor: {cause}"))
    })
}

pub unsafe fn atm_forward(
    module: *mut CModule_,
    tensors: *const *mut C_tensor,
    length: c_int,
) -> *mut C_tensor {
    atm_method(module, c"forward".as_ptr(), tensors, length)
}

pub unsafe fn atm_forward_(
    module: *mut CModule_,
    arguments: *const *mut CIValue,
    length: c_int,
) -> *mut CIValue {
    atm_method_(module, c"forward".as_ptr(), arguments, length)
}

pub unsafe fn atm_create_class_(
    module: *mut CModule_,
    class: *const c_char,
    arguments: *const *mut CIValue,
    length: c_int,
) -> *mut CIValue {
    reporting(|| get!(atg_module_new_object(module, class, arguments, count(length))))
}

pub unsafe fn ati_object_method_(
    object: *mut CIValue,
    name: *const c_char,
    arguments: *const *mut CIValue,
    length: c_int,
) -> *mut CIValue {
    reporting(|| call(own!(atg_module_from_object(object))?.0, name, arguments, length))
}

pub unsafe fn ati_object_getattr_(object: *mut CIValue, name: *const c_char) -> *mut CIValue {
    reporting(|| get!(atg_module_attribute(own!(atg_module_from_object(object))?.0, name)))
}

pub unsafe fn atm_eval(module: *mut CModule_) {
    report(sys::atg_module_set_training(module, false));
}

pub unsafe fn atm_train(module: *mut CModule_) {
    report(sys::atg_module_set_training(module, true));
}

pub unsafe fn atm_named_parameters(module: *mut CModule_, data: *mut c_void, receiver: Receiver) {
    send(own!(atg_module_parameters(module)), data, receiver);
}

/// As in LibTorch's C++, every parameter and buffer takes the dtype, the integers too.
pub unsafe fn atm_to(module: *mut CModule_, on: c_int, kind: c_int, non_blocking: bool) {
    reporting(|| {
        for list in [own!(atg_module_parameters(module))?, own!(atg_module_buffers(module))?] {
            for tensor in tensors_of(list.0)? {
                let (on, kind) = (device(on), dtype(kind));
                let moved = own!(atg_to_device(tensor.0, on, kind, non_blocking, false, 0))?;
                check(sys::atg_set_data(tensor.0, moved.0))?;
            }
        }
        Ok(())
    })
}

pub unsafe fn atm_create_for_tracing(
    _name: *const c_char,
    _inputs: *const *mut C_tensor,
    _length: c_int,
) -> *mut CModule_ {
    unsupported("tracing TorchScript")
}

pub unsafe fn atm_end_tracing(
    _module: *mut CModule_,
    _name: *const c_char,
    _outputs: *const *mut C_tensor,
    _length: c_int,
) {
    unsupported("tracing TorchScript")
}

unsafe fn settings() -> sys::atg_script_settings {
    reporting(|| get!(atg_script_settings_swap(null())))
}

unsafe fn change_settings(change: impl FnOnce(&mut sys::atg_script_settings)) {
    let mut changed = settings();
    change(&mut changed);
    report(sys::atg_script_settings_swap(null_mut(), &changed));
}

pub unsafe fn atm_get_profiling_mode() -> c_int {
    settings().profiling
}

pub unsafe fn atm_set_profiling_mode(on: c_int) {
    change_settings(|settings| settings.profiling = on);
}

pub unsafe fn atm_get_tensor_expr_fuser_enabled() -> bool {
    settings().fusion != 0
}

pub unsafe fn atm_set_tensor_expr_fuser_enabled(on: c_int) {
    change_settings(|settings| settings.fusion = on);
}

pub unsafe fn at_set_graph_executor_optimize(on: bool) {
    change_settings(|settings| settings.optimization = on.into());
}

/// LibTorch no longer has nvFuser.
pub unsafe fn atm_fuser_cuda_is_enabled() -> bool {
    false
}

pub unsafe fn atm_fuser_cuda_set_enabled(on: bool) {
    if on {
        unsupported("nvFuser")
    }
}
