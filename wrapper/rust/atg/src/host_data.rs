//! Slices and vectors in and out.

use std::ffi::c_void;
use std::{ptr, slice};

use crate::call::{ToRaw, call, refusal};
use crate::{Device, Element, Error, Result, Status, Tensor, sys};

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
        self.read().map_err(|error| error.within("to_vec"))
    }

    pub(crate) fn read<T: Element>(&self) -> Result<Vec<T>> {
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

    /// The value of a tensor with one element, whose dtype is `T`. [`Tensor::to_number`] converts.
    pub fn to_value<T: Element>(&self) -> Result<T> {
        self.one_element().map_err(|error| error.within("to_value"))?;
        let values = self.read().map_err(|error| error.under("to_value"))?;
        Ok(values[0])
    }

    /// The value of a tensor with one element, of any dtype, as [`Scalar::get`](crate::Scalar::get)
    /// converts it.
    pub fn to_number<T: Element>(&self) -> Result<T> {
        let value = self.one_element().and_then(|()| self.item()?.convert());
        value.map_err(|error| error.within("to_number"))
    }

    fn one_element(&self) -> Result<()> {
        match self.element_count()? {
            1 => Ok(()),
            count => Err(refusal(format!("a tensor of size {count} is not one number"))),
        }
    }
}
