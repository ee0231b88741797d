//! From tch's arguments to libatg's.

use std::ffi::{CString, c_int};
use std::ptr::null;
use std::slice;

use atg_sys as sys;

const VULKAN: sys::atg_device = 11;

/// tch's devices that are not GPUs with an index.
pub(crate) const NAMED_DEVICES: [(c_int, sys::atg_device); 3] =
    [(-1, sys::ATG_CPU), (-2, sys::ATG_MPS), (-3, VULKAN)];

#[inline]
pub(crate) fn device(number: c_int) -> sys::atg_device {
    match NAMED_DEVICES.iter().find(|(named, _)| *named == number) {
        Some((_, device)) => *device,
        // An index that does not fit is left negative, which the library refuses.
        None => (number.checked_add(1).and_then(|n| n.checked_mul(256)))
            .filter(|shifted| *shifted > 0)
            .map_or(-1, |shifted| shifted | sys::ATG_CUDA),
    }
}

/// Our numbers are c10's plus one, so tch's -1 for `None` becomes `ATG_DEFAULT`.
#[inline]
pub(crate) fn dtype(kind: c_int) -> sys::atg_dtype {
    kind + 1
}

#[inline]
pub(crate) fn layout(number: i8) -> sys::atg_layout {
    i32::from(number) + 1
}

/// A list that is `None` has the length -1.
#[inline]
pub(crate) fn count(length: c_int) -> usize {
    length.max(0) as usize
}

#[inline]
pub(crate) fn unless_null<T>(value: &T, is_null: i8) -> *const T {
    if is_null == 0 { value } else { null() }
}

/// tch has no `None` for a list of reals.
#[inline]
pub(crate) fn unless_empty(start: *const f64, length: c_int) -> *const f64 {
    if length > 0 { start } else { null() }
}

pub(crate) unsafe fn items<'a, T>(start: *const T, length: c_int) -> &'a [T] {
    if length > 0 { slice::from_raw_parts(start, length as usize) } else { &[] }
}

/// A NUL is spelled out, so that the operator refuses the text and does not read only its start.
pub(crate) unsafe fn text(start: *const u8, length: c_int) -> CString {
    let parts: Vec<&[u8]> = items(start, length).split(|byte| *byte == 0).collect();
    CString::from_vec_unchecked(parts.join(b"\\0".as_slice()))
}
