//! libatg does not link PyTorch's Python library. DLPack passes tensors to and from Python instead.

use crate::C_tensor;
use crate::errors::unsupported;

const WHAT: &str = "tch's python-extension feature";

#[repr(C)]
pub struct C_pyobject([u8; 0]);

pub unsafe fn thp_variable_check(_object: *mut C_pyobject) -> bool {
    unsupported(WHAT)
}

pub unsafe fn thp_variable_wrap(_tensor: *mut C_tensor) -> *mut C_pyobject {
    unsupported(WHAT)
}

pub unsafe fn thp_variable_unpack(_object: *mut C_pyobject) -> *mut C_tensor {
    unsupported(WHAT)
}
