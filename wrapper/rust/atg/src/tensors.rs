use std::borrow::Borrow;
use std::fmt;
use std::mem::ManuallyDrop;

use crate::call::FromRaw;
use crate::{Device, Result, Tensor, TensorList, options, sys};

/// Shapes are row-major, and axes count from 0.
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

    /// The tensor on a device, with its dtype. If it is there already, nothing is copied.
    pub fn move_to(&self, device: Device) -> Result<Self> {
        self.to_with(options::To { device: Some(device), ..Default::default() })
    }

    /// False for a result that its operator left out. Using such a tensor is an error.
    pub fn is_defined(&self) -> bool {
        !self.0.is_null()
    }
}

/// A precision, as in `{:.2}`, is the number of decimals.
impl fmt::Display for Tensor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = match out.precision() {
            Some(decimals) => self.format_fixed(decimals.try_into().unwrap_or(i32::MAX)),
            None => self.format(),
        };
        out.write_str(&text.unwrap_or_else(|error| format!("<{error}>")))
    }
}

impl fmt::Debug for Tensor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl TensorList {
    pub fn from_pairs(pairs: &[(impl AsRef<str>, impl Borrow<Tensor>)]) -> Result<Self> {
        let (names, tensors): (Vec<_>, Vec<&Tensor>) =
            pairs.iter().map(|(name, tensor)| (name.as_ref(), tensor.borrow())).unzip();
        Self::new(&tensors, Some(&names))
    }

    pub fn to_pairs(&self) -> Result<Vec<(String, Tensor)>> {
        (0..self.size()?).map(|index| Ok((self.name(index)?, self.get(index)?))).collect()
    }

    pub fn to_vec(&self) -> Result<Vec<Tensor>> {
        (0..self.size()?).map(|index| self.get(index)).collect()
    }
}

impl FromRaw<sys::atg_tensor_list> for Vec<Tensor> {
    fn from_raw(raw: sys::atg_tensor_list) -> Result<Self> {
        TensorList(raw).to_vec()
    }
}
