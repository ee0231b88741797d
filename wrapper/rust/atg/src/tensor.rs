use std::fmt;
use std::mem::ManuallyDrop;

use crate::call::{FromRaw, call, handle};
use crate::{Device, Dtype, Layout, Result, sys};

handle! {
    /// A LibTorch tensor. Shapes are row-major, and axes count from 0.
    ///
    /// Views share memory, and any of them can write to it through `&self`. So, like an `Rc` of a
    /// `Cell`, a tensor stays on its thread; [`Parcel`](crate::Parcel) moves one to another.
    ///
    /// ```compile_fail,E0277
    /// let x = atg::Tensor::zeros(&[1]).unwrap();
    /// std::thread::spawn(move || drop(x));
    /// ```
    ///
    /// ```compile_fail,E0277
    /// let x = atg::Tensor::zeros(&[1]).unwrap();
    /// std::thread::scope(|scope| drop(scope.spawn(|| x.numel())));
    /// ```
    pub Tensor(atg_tensor)
}

impl Tensor {
    /// Takes ownership of a handle from [`sys`].
    ///
    /// # Safety
    /// No other thread may write to the tensor or its views, or read them while this one writes.
    pub unsafe fn from_handle(handle: sys::atg_tensor) -> Self {
        Self(handle)
    }

    /// The handle, for [`sys`]. This tensor still owns it.
    pub fn handle(&self) -> sys::atg_tensor {
        self.0
    }

    /// The handle, which the caller now owns.
    pub fn into_handle(self) -> sys::atg_tensor {
        ManuallyDrop::new(self).0
    }

    /// False for a result that its operator left out. Using such a tensor is an error.
    pub fn is_defined(&self) -> bool {
        !self.0.is_null()
    }

    /// Another owner of the same tensor. [`Tensor::clone`] copies the values instead.
    pub fn share(&self) -> Result<Self> {
        call!(atg_tensor_retain[result](self.0))
    }

    pub fn ndim(&self) -> Result<usize> {
        call!(atg_tensor_ndim[result](self.0))
    }

    pub fn shape(&self) -> Result<Vec<i64>> {
        let mut sizes = vec![0; self.ndim()?];
        call!(atg_tensor_shape[](sizes.as_mut_ptr(), sizes.len(), self.0)).map(|()| sizes)
    }

    /// The step along each axis, in elements.
    pub fn strides(&self) -> Result<Vec<i64>> {
        let mut steps = vec![0; self.ndim()?];
        call!(atg_tensor_strides[](steps.as_mut_ptr(), steps.len(), self.0)).map(|()| steps)
    }

    pub fn dtype(&self) -> Result<Dtype> {
        call!(atg_tensor_dtype[result](self.0))
    }

    pub fn device(&self) -> Result<Device> {
        call!(atg_tensor_device[result](self.0))
    }

    pub fn layout(&self) -> Result<Layout> {
        call!(atg_tensor_layout[result](self.0))
    }

    pub fn shares_storage(&self, other: &Self) -> Result<bool> {
        call!(atg_tensor_shares_storage[result](self.0, other.0))
    }
}

impl fmt::Display for Tensor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text: Result<String> = call!(atg_tensor_format[result](self.0));
        out.write_str(&text.unwrap_or_else(|error| format!("<{error}>")))
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromRaw<sys::atg_tensor> for Option<Tensor> {
    fn from_raw(raw: sys::atg_tensor) -> Result<Self> {
        Ok(Some(Tensor(raw)).filter(Tensor::is_defined))
    }
}

handle!(pub(crate) TensorList(atg_tensor_list));

impl TensorList {
    pub(crate) fn map<T>(&self, item: impl Fn(usize) -> Result<T>) -> Result<Vec<T>> {
        let size: usize = call!(atg_tensor_list_size[result](self.0))?;
        (0..size).map(item).collect()
    }

    pub(crate) fn get(&self, index: usize) -> Result<Tensor> {
        call!(atg_tensor_list_get[result](self.0, index))
    }
}

impl FromRaw<sys::atg_tensor_list> for Vec<Tensor> {
    fn from_raw(raw: sys::atg_tensor_list) -> Result<Self> {
        let list = TensorList(raw);
        list.map(|index| list.get(index))
    }
}
