//! Making tensors, and asking what they are and hold.

use std::ffi::{c_char, c_int, c_void};
use std::io::Write;
use std::ptr::{null, null_mut};
use std::slice;

use atg_sys as sys;

use crate::arguments::{NAMED_DEVICES, device, dtype, items};
use crate::errors::{Result, check, get, own, report, reporting};
use crate::results::{Owned, c_string};
use crate::scalars::{to_int, to_real};
use crate::{C_scalar, C_tensor};

/// ATen gives these answers for an undefined tensor too, whose shape is `[0]`.
#[inline]
unsafe fn ask<T: Default>(tensor: *mut C_tensor, undefined: T, ask: impl Fn() -> Result<T>) -> T {
    if tensor.is_null() { undefined } else { reporting(ask) }
}

pub(crate) unsafe fn shape(tensor: *mut C_tensor) -> Result<Vec<i64>> {
    let mut sizes = vec![0; get!(atg_tensor_ndim(tensor))?];
    check(sys::atg_tensor_shape(sizes.as_mut_ptr(), sizes.len(), tensor)).map(|()| sizes)
}

#[inline]
pub unsafe fn at_new_tensor() -> *mut C_tensor {
    null_mut()
}

#[inline]
pub unsafe fn at_free(tensor: *mut C_tensor) {
    sys::atg_release(tensor.cast());
}

#[inline]
pub unsafe fn at_shallow_clone(tensor: *mut C_tensor) -> *mut C_tensor {
    ask(tensor, null_mut(), || get!(atg_tensor_retain(tensor)))
}

#[inline]
pub unsafe fn at_defined(tensor: *mut C_tensor) -> c_int {
    (!tensor.is_null()).into()
}

#[inline]
pub unsafe fn at_dim(tensor: *mut C_tensor) -> usize {
    ask(tensor, 1, || get!(atg_tensor_ndim(tensor)))
}

/// The caller has room for every axis.
#[inline]
pub unsafe fn at_shape(tensor: *mut C_tensor, sizes: *mut i64) {
    if tensor.is_null() {
        *sizes = 0;
    } else {
        report(sys::atg_tensor_shape(sizes, usize::MAX, tensor));
    }
}

#[inline]
pub unsafe fn at_stride(tensor: *mut C_tensor, strides: *mut i64) {
    report(sys::atg_tensor_strides(strides, usize::MAX, tensor));
}

#[inline]
pub unsafe fn at_scalar_type(tensor: *mut C_tensor) -> c_int {
    ask(tensor, sys::ATG_DEFAULT, || get!(atg_tensor_dtype(tensor))) - 1
}

#[inline]
pub unsafe fn at_device(tensor: *mut C_tensor) -> c_int {
    reporting(|| {
        let device = get!(atg_tensor_device(tensor))?;
        match NAMED_DEVICES.iter().find(|(_, named)| *named == device & 0xff) {
            Some((number, _)) => Ok(*number),
            None if device & 0xff == sys::ATG_CUDA => Ok((device >> 8) - 1),
            None => Err("a tensor on this device is unsupported by tch".into()),
        }
    })
}

unsafe fn has_layout(tensor: *mut C_tensor, layout: sys::atg_layout) -> c_int {
    ask(tensor, false, || Ok(get!(atg_tensor_layout(tensor))? == layout)).into()
}

pub unsafe fn at_is_sparse(tensor: *mut C_tensor) -> c_int {
    has_layout(tensor, sys::ATG_LAYOUT_SPARSE_COO)
}

pub unsafe fn at_is_mkldnn(tensor: *mut C_tensor) -> c_int {
    has_layout(tensor, sys::ATG_LAYOUT_MKLDNN)
}

pub unsafe fn at_is_contiguous(tensor: *mut C_tensor) -> c_int {
    ask(tensor, true, || get!(atg_is_contiguous(tensor))).into()
}

pub unsafe fn at_requires_grad(tensor: *mut C_tensor) -> c_int {
    ask(tensor, false, || get!(atg_tensor_requires_grad(tensor))).into()
}

pub unsafe fn at_data_ptr(tensor: *mut C_tensor) -> *mut c_void {
    reporting(|| get!(atg_tensor_data(tensor)))
}

pub unsafe fn at_tensor_of_data(
    data: *const c_void,
    sizes: *const i64,
    ndim: usize,
    element_size: usize,
    kind: c_int,
) -> *mut C_tensor {
    // The library refuses a shape for which this wraps.
    let times = |bytes: usize, size: &i64| bytes.wrapping_mul(*size as usize);
    let nbytes = slice::from_raw_parts(sizes, ndim).iter().fold(element_size, times);
    reporting(|| get!(atg_tensor_from_data(data, nbytes, sizes, ndim, dtype(kind), sys::ATG_CPU)))
}

pub unsafe fn at_tensor_of_blob(
    data: *const c_void,
    sizes: *const i64,
    ndim: usize,
    strides: *const i64,
    strides_len: usize,
    kind: c_int,
    on: c_int,
) -> *mut C_tensor {
    reporting(|| {
        if strides_len != 0 && strides_len != ndim {
            return Err(format!("there are {strides_len} strides for {ndim} axes"));
        }
        // The caller vouches for the memory, so it is just as long as its elements need.
        let shape = slice::from_raw_parts(sizes, ndim).iter().map(|size| *size as usize);
        let elements = if strides_len == 0 || shape.clone().any(|size| size == 0) {
            shape.fold(1, usize::saturating_mul)
        } else {
            let steps = shape.zip(slice::from_raw_parts(strides, ndim));
            let reach = steps.map(|(size, stride)| (size - 1).saturating_mul(*stride as usize));
            reach.fold(1, usize::saturating_add)
        };
        get!(atg_tensor_borrow(
            data.cast_mut(),
            elements.saturating_mul(get!(atg_dtype_size(dtype(kind)))?),
            sizes,
            if strides_len == 0 { null() } else { strides },
            ndim,
            dtype(kind),
            device(on),
            None,
            null_mut(),
        ))
    })
}

/// Copies the first `count` elements out.
pub unsafe fn at_copy_data(
    tensor: *mut C_tensor,
    into: *const c_void,
    count: usize,
    element_size: usize,
) {
    let read = |from| check(sys::atg_tensor_read(into.cast_mut(), count * element_size, from, 0));
    reporting(|| {
        if get!(atg_tensor_numel(tensor))? == count as i64 {
            return read(tensor);
        }
        let flat = own!(atg_flatten(tensor, 0, -1))?;
        read(own!(atg_narrow(flat.0, 0, 0, count as i64))?.0)
    })
}

pub unsafe fn at_copy_(into: *mut C_tensor, from: *mut C_tensor) {
    report(sys::atg_copy_(null_mut(), into, from, false));
}

pub unsafe fn at_get(tensor: *mut C_tensor, index: c_int) -> *mut C_tensor {
    reporting(|| get!(atg_select(tensor, 0, index.into())))
}

unsafe fn item_at(tensor: *mut C_tensor, indices: &[i64]) -> Result<C_scalar> {
    match indices.split_first() {
        Some((first, rest)) => item_at(own!(atg_select(tensor, 0, *first))?.0, rest),
        None => get!(atg_item(tensor)),
    }
}

pub unsafe fn at_double_value_at_indexes(tensor: *mut C_tensor, at: *const i64, n: c_int) -> f64 {
    reporting(|| to_real(&item_at(tensor, items(at, n))?))
}

pub unsafe fn at_int64_value_at_indexes(tensor: *mut C_tensor, at: *const i64, n: c_int) -> i64 {
    reporting(|| to_int(&item_at(tensor, items(at, n))?))
}

unsafe fn text_of(tensor: *mut C_tensor) -> Result<Vec<u8>> {
    if tensor.is_null() {
        return Ok(b"tensor(undefined)".to_vec());
    }
    let text: Owned<_> = own!(atg_tensor_format(tensor))?;
    Ok(text.bytes()?.to_vec())
}

pub unsafe fn at_to_string(tensor: *mut C_tensor, _line_width: c_int) -> *mut c_char {
    reporting(|| Ok(c_string(&text_of(tensor)?)))
}

pub unsafe fn at_print(tensor: *mut C_tensor) {
    reporting(|| {
        let line = [text_of(tensor)?, b"\n".to_vec()].concat();
        std::io::stdout().write_all(&line).map_err(|cause| cause.to_string())
    })
}
