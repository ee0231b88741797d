//! From libatg's results to tch's.

use std::alloc::{Layout, handle_alloc_error};
use std::ffi::{c_char, c_int, c_void};
use std::mem::ManuallyDrop;
use std::ptr::null_mut;
use std::slice;

use atg_sys as sys;

use crate::C_tensor;
use crate::errors::{Result, check, get, own, reporting};
use crate::values::items_of;

// tch passes strings and lists to the C library's `free`.
unsafe extern "C" {
    fn calloc(count: usize, size: usize) -> *mut c_void;
    pub(crate) fn free(block: *mut c_void);
}

/// A copy with a zero after it.
fn terminated<T: Copy>(items: &[T]) -> *mut T {
    unsafe {
        let copy = calloc(items.len() + 1, size_of::<T>()).cast::<T>();
        if copy.is_null() {
            handle_alloc_error(Layout::for_value(items));
        }
        copy.copy_from_nonoverlapping(items.as_ptr(), items.len());
        copy
    }
}

pub(crate) fn c_string(bytes: &[u8]) -> *mut c_char {
    terminated(bytes).cast()
}

/// Releases its handle unless it is taken.
#[repr(transparent)]
pub(crate) struct Owned<T>(pub(crate) *mut T);

impl<T> Owned<T> {
    pub(crate) fn take(self) -> *mut T {
        ManuallyDrop::new(self).0
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Owned<sys::atg_string_handle> {
    pub(crate) unsafe fn bytes(&self) -> Result<&[u8]> {
        let (mut start, mut length) = Default::default();
        check(sys::atg_string_data(&mut start, &mut length, self.0))?;
        Ok(slice::from_raw_parts(start.cast(), length))
    }
}

pub(crate) unsafe fn tensors_of(list: sys::atg_tensor_list) -> Result<Vec<Owned<C_tensor>>> {
    let size = get!(atg_tensor_list_size(list))?;
    (0..size).map(|index| own!(atg_tensor_list_get(list, index))).collect()
}

/// Moves handles into the caller's array, all or none.
pub(crate) unsafe fn hand_over<T>(
    handles: Vec<Owned<T>>,
    room: *mut *mut T,
    wanted: usize,
) -> Result<()> {
    if handles.len() != wanted {
        return Err(format!("there are {} results, and tch expects {wanted}", handles.len()));
    }
    for (index, handle) in handles.into_iter().enumerate() {
        *room.add(index) = handle.take();
    }
    Ok(())
}

fn null_terminated(tensors: Vec<Owned<C_tensor>>) -> Result<*mut *mut C_tensor> {
    if tensors.iter().any(|tensor| tensor.0.is_null()) {
        return Err("a list with an undefined tensor is unsupported by libatg's torch-sys".into());
    }
    Ok(terminated(&tensors.into_iter().map(Owned::take).collect::<Vec<_>>()))
}

/// What an operator's function returns, from a C function's result or from a call by name.
pub(crate) trait Returned: Default {
    type Raw: Default;

    unsafe fn from_raw(raw: Self::Raw) -> Result<Self>;
    unsafe fn from_value(value: sys::atg_value) -> Result<Self>;
}

macro_rules! returned_numbers {
    ($($number:ty: $raw:ty, $read:ident;)*) => {$(
        impl Returned for $number {
            type Raw = $raw;

            #[inline]
            unsafe fn from_raw(raw: $raw) -> Result<Self> {
                Ok(raw.into())
            }

            unsafe fn from_value(value: sys::atg_value) -> Result<Self> {
                Self::from_raw(get!($read(value))?)
            }
        }
    )*};
}

returned_numbers! {
    c_int: bool, atg_value_to_bool;
    i64: i64, atg_value_to_int;
    f64: f64, atg_value_to_real;
}

impl Returned for *mut *mut C_tensor {
    type Raw = sys::atg_tensor_list;

    unsafe fn from_raw(raw: sys::atg_tensor_list) -> Result<Self> {
        let list = Owned(raw);
        null_terminated(tensors_of(list.0)?)
    }

    unsafe fn from_value(value: sys::atg_value) -> Result<Self> {
        null_terminated(tensors_in(value)?)
    }
}

pub(crate) unsafe fn tensor_in(value: sys::atg_value) -> Result<Owned<C_tensor>> {
    match get!(atg_value_kind_of(value))? {
        sys::ATG_VALUE_NONE => Ok(Owned(null_mut())),
        _ => own!(atg_value_to_tensor(value)),
    }
}

pub(crate) unsafe fn tensors_in(value: sys::atg_value) -> Result<Vec<Owned<C_tensor>>> {
    items_of(value)?.iter().map(|item| tensor_in(item.0)).collect()
}

#[inline]
pub(crate) unsafe fn returned<T: Returned>(call: impl FnOnce(*mut T::Raw) -> sys::atg_error) -> T {
    let mut raw = Default::default();
    let outcome = check(call(&raw mut raw));
    reporting(|| outcome.and_then(|()| T::from_raw(raw)))
}
