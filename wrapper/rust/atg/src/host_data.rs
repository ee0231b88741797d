//! Slices and vectors in and out.

use std::ffi::c_void;
use std::{ptr, slice};

use crate::call::{ToRaw, call};
use crate::{Device, Dtype, Error, Result, Status, Tensor, sys};

mod private {
    pub trait Stored: Sized {
        /// Has this type's size, and is valid whatever its bits.
        type Bits: Copy;

        fn from_stored(bits: Vec<Self::Bits>) -> Vec<Self>;
    }
}

/// A Rust type that tensors hold. For another dtype, convert with [`Tensor::to_dtype`].
pub trait Element: private::Stored + Copy + Send + 'static {
    const DTYPE: Dtype;
}

macro_rules! elements {
    ($($number:ty: $dtype:ident),*) => {$(
        impl Element for $number {
            const DTYPE: Dtype = Dtype::$dtype;
        }

        impl private::Stored for $number {
            type Bits = Self;

            fn from_stored(bits: Vec<Self>) -> Vec<Self> {
                bits
            }
        }
    )*};
}

elements!(f32: FLOAT32, f64: FLOAT64, i8: INT8, i16: INT16, i32: INT32, i64: INT64);
elements!(u8: UINT8, u16: UINT16, u32: UINT32, u64: UINT64);

impl Element for bool {
    const DTYPE: Dtype = Dtype::BOOL;
}

// `empty` and `view_dtype` can make a bool tensor that holds any byte.
impl private::Stored for bool {
    type Bits = u8;

    fn from_stored(bits: Vec<u8>) -> Vec<bool> {
        bits.into_iter().map(|byte| byte != 0).collect()
    }
}

unsafe extern "C" fn drop_vector<T>(boxed: *mut c_void) {
    drop(unsafe { Box::from_raw(boxed.cast::<Vec<T>>()) });
}

impl Tensor {
    /// A CPU tensor with a copy of row-major values.
    pub fn from_slice<T: Element>(values: &[T], shape: &[i64]) -> Result<Self> {
        // SAFETY: no element type has padding.
        let bytes = unsafe { slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) };
        Self::from_data(bytes, shape, T::DTYPE, Device::CPU)
    }

    /// The same with no copy. The vector lives as long as the tensor and its views.
    pub fn from_vec<T: Element>(mut values: Vec<T>, shape: &[i64]) -> Result<Self> {
        let count = shape.iter().try_fold(1, |count: i64, &size| count.checked_mul(size));
        if count != i64::try_from(values.len()).ok() {
            let message = format!("{} values do not fill the shape {shape:?}", values.len());
            return Err(Error::new(Status::ERR_INVALID_ARGUMENT, message));
        }
        let (data, nbytes) = (values.as_mut_ptr().cast(), size_of_val(values.as_slice()));
        let owner = Box::into_raw(Box::new(values)).cast();
        call!(atg_tensor_borrow[result](
            data,
            nbytes,
            shape.as_ptr(),
            ptr::null(),
            shape.len(),
            T::DTYPE.raw(),
            sys::ATG_CPU,
            Some(drop_vector::<T>),
            owner,
        ))
        // SAFETY: after a failure the library gives no notice.
        .inspect_err(|_| unsafe { drop_vector::<T>(owner) })
    }

    /// The values in row-major order, from any device or view. `T` must be the tensor's dtype.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let count = self.element_count()? as usize;
        let mut bits = Vec::<T::Bits>::new();
        // An expanded view can have more elements than there is memory.
        bits.try_reserve_exact(count).map_err(|cause| {
            Error::new(Status::ERR_OUT_OF_MEMORY, format!("reading {count} values: {cause}"))
        })?;
        let (data, nbytes) = (bits.as_mut_ptr().cast(), count * size_of::<T>());
        call!(atg_tensor_read[](data, nbytes, self.raw(), T::DTYPE.raw()))?;
        // SAFETY: the library wrote every byte.
        unsafe { bits.set_len(count) };
        Ok(T::from_stored(bits))
    }

    /// The value of a tensor with one element, whose dtype is `T`.
    pub fn to_value<T: Element>(&self) -> Result<T> {
        Ok(self.reshape(&[])?.to_vec()?[0])
    }
}
